package jorgex.pi.theme;

import static jorgex.pi.theme.Faults.AGAINST_SCHEMA;
import static jorgex.pi.theme.Faults.AGAINST_SCHEMA_OR_CRASH;
import static jorgex.pi.theme.Faults.FATAL;
import static jorgex.pi.theme.Faults.ONLY_NEWEST;
import static jorgex.pi.theme.Faults.quoted;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** Holds a theme to the members that Pi expects. What its colours come to is {@link ResolvedColours}'s concern. */
final class Shape {
    private static final Set<String> KEYS = Set.of("$schema", "name", "appearance", "vars", "colors", "export");
    private static final Set<String> EXPORT_KEYS = Set.of("pageBg", "cardBg", "infoBg");
    private static final int NAMED_AT_MOST = 6;

    private final JsonNode theme;
    private final Faults faults;

    Shape(JsonNode theme, Faults faults) {
        this.theme = theme;
        this.faults = faults;
    }

    void check() {
        checkName();
        checkTokens();
        for (String key : theme.propertyNames()) {
            if (!KEYS.contains(key)) {
                unknown(List.of(key));
            }
        }
        if (theme.has("$schema") && !theme.path("$schema").isString()) {
            faults.add(AGAINST_SCHEMA, List.of("$schema"), "has a \"$schema\" that is not text", "Delete it.");
        }
        if (theme.has("appearance")
                && !Set.of("dark", "light").contains(theme.path("appearance").stringValue(""))) {
            faults.add(
                    ONLY_NEWEST,
                    List.of("appearance"),
                    "has an \"appearance\" that Pi does not know",
                    "Write \"dark\" or \"light\", or delete it.");
        }
        checkTable("vars");
        checkTable("export");
    }

    private void checkName() {
        JsonNode name = theme.path("name");
        List<String> member = List.of("name");
        String remedy = "Give it one, as in \"name\": \"my-theme\".";
        if (name.isMissingNode() || name.isNull()) {
            faults.add(FATAL, member, "has no name", remedy);
        } else if (!name.isString()) {
            faults.add(AGAINST_SCHEMA_OR_CRASH, member, "has a name that is not text", "Put the name in quotes.");
        } else if (name.stringValue().isEmpty()) {
            faults.add(ONLY_NEWEST, member, "has an empty name", remedy);
        } else if (name.stringValue().contains("/")) {
            faults.add(
                    AGAINST_SCHEMA_OR_CRASH,
                    member,
                    "has a \"/\" in its name, which Pi keeps for light/dark pairs",
                    "Use \"-\" instead. Pi 0.85.1 does not start beside such a theme, selected or not.");
        }
    }

    private void checkTokens() {
        JsonNode colours = theme.path("colors");
        List<String> member = List.of("colors");
        if (!colours.isObject()) {
            faults.add(FATAL, member, "has no \"colors\" object", "Start from a copy of a theme that works.");
            return;
        }
        List<String> missing = new ArrayList<>(ThemeFormat.REQUIRED_TOKENS);
        missing.removeAll(colours.propertyNames());
        if (!missing.isEmpty()) {
            String named = String.join(", ", missing.subList(0, Math.min(missing.size(), NAMED_AT_MOST)));
            String more = missing.size() > NAMED_AT_MOST ? " and " + (missing.size() - NAMED_AT_MOST) + " more" : "";
            faults.add(
                    lacksAFallback(colours) ? FATAL : AGAINST_SCHEMA_OR_CRASH,
                    member,
                    "lacks " + missing.size() + " of the " + ThemeFormat.REQUIRED_TOKENS.size()
                            + " colours that Pi requires: " + named + more,
                    "Add what is missing under \"colors\", or start from a copy of a theme that works.");
        }
        for (String key : colours.propertyNames()) {
            if (Token.withKey(key) == null) {
                unknown(List.of("colors", key));
            }
        }
    }

    /** Even 0.85.1 notices a missing token that another falls back to. */
    private static boolean lacksAFallback(JsonNode colours) {
        for (Token token : Token.values()) {
            Token fallback = token.fallback();
            if (fallback != null && !colours.hasNonNull(token.key()) && !colours.has(fallback.key())) {
                return true;
            }
        }
        return false;
    }

    /** Pi checks the type of every value here, but reads only the variables that a token uses. */
    private void checkTable(String name) {
        JsonNode table = theme.path(name);
        if (!table.isMissingNode() && !table.isObject()) {
            faults.add(
                    AGAINST_SCHEMA,
                    List.of(name),
                    "has something other than an object under " + quoted(name),
                    "Make it { … }, or delete it.");
        }
        for (Map.Entry<String, JsonNode> entry : table.properties()) {
            List<String> member = List.of(name, entry.getKey());
            if (name.equals("export") && !EXPORT_KEYS.contains(entry.getKey())) {
                unknown(member);
            } else if (!entry.getValue().isString() && !ResolvedColours.isIndex(entry.getValue())) {
                faults.add(AGAINST_SCHEMA, member, ResolvedColours.noColour(member), ResolvedColours.REMEDY);
            }
        }
    }

    private void unknown(List<String> member) {
        faults.add(
                ONLY_NEWEST,
                member,
                "has " + quoted(String.join(".", member)) + ", which Pi does not know",
                "Delete it, or correct its spelling.");
    }
}
