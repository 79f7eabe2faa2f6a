package jorgex.pi.theme;

import static jorgex.pi.Sandbox.MAPPER;

import java.nio.file.Path;
import tools.jackson.databind.node.ObjectNode;

/** A theme that every release loads, to be changed a member at a time. Written out, each member has its own line. */
public final class Sample {
    private final ObjectNode theme = MAPPER.createObjectNode();

    public Sample(String name) {
        ObjectNode colours = theme.put("name", name).putObject("colors");
        for (Token token : Token.values()) {
            if (token.isRequired()) {
                colours.put(token.key(), token.isBackground() ? "#101010" : "#f0f0f0");
            }
        }
    }

    /** Sets a member such as {@code colors.accent} to JSON in single quotes, or removes it if that is {@code -}. */
    public Sample with(String member, String json) {
        int dot = member.indexOf('.');
        ObjectNode owner = dot < 0 ? theme : theme.withObjectProperty(member.substring(0, dot));
        if (json.equals("-")) {
            owner.remove(member.substring(dot + 1));
        } else {
            owner.set(member.substring(dot + 1), MAPPER.readTree(json.replace('\'', '"')));
        }
        return this;
    }

    /** Applies edits such as {@code vars.a=1; colors.accent='a'}. */
    public Sample edited(String edits) {
        for (String edit : edits.split("; ", -1)) {
            String[] sides = edit.split("=", 2);
            with(sides[0], sides[1]);
        }
        return this;
    }

    public String text() {
        return theme.toPrettyString();
    }

    public Theme read() {
        return Theme.parse(Path.of("sample.json"), text());
    }
}
