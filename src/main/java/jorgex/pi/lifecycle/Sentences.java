package jorgex.pi.lifecycle;

import jorgex.pi.agent.Printable;
import jorgex.pi.json.Secrets;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** What is said to people about a managed field. */
final class Sentences {
    static final String WINDOW_CAUTION = "The 872000-token context window is a local request, which the provider may"
            + " not honour. By Pi's catalogue, input beyond 272000 tokens costs double.";

    private static final int LONGEST_VALUE = 60;

    private Sentences() {}

    static String setting(ManagedField field) {
        return switch (field) {
            case QUIET_STARTUP -> "Start Pi quietly";
            case HIDE_THINKING -> "Hide thinking blocks";
            default -> "Set " + field.label() + " to " + field.value().asString();
        };
    }

    static String choice(ManagedField field, @Nullable JsonNode value) {
        if (value == null) {
            return "Unset " + field.label();
        }
        return "Set " + field.label() + " to " + shown(field, value).replaceAll("^\"|\"$", "");
    }

    static String removal(ManagedField field) {
        return "Unset " + field.label();
    }

    static String yourValue(ManagedField field, JsonNode value) {
        return "It is yours, set to " + shown(field, value) + ".";
    }

    static String foreignPartner(ManagedField field) {
        return "Ours would not go with the " + (field == ManagedField.PROVIDER ? "model" : "provider")
                + " that you chose.";
    }

    /** A label as a heading. */
    static String subject(String label) {
        String bare = label.startsWith("the ") ? label.substring("the ".length()) : label;
        return Character.toUpperCase(bare.charAt(0)) + bare.substring(1);
    }

    /** The user's value as short, safe JSON. */
    static String shown(ManagedField field, JsonNode value) {
        String text = Secrets.mask(field.path().getLast(), value);
        return Printable.line(text.length() > LONGEST_VALUE ? text.substring(0, LONGEST_VALUE) + "…" : text);
    }
}
