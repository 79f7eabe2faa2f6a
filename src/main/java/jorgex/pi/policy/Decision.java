package jorgex.pi.policy;

import java.util.Locale;
import tools.jackson.databind.JsonNode;

/** What becomes of a tool call, the mildest first. */
public enum Decision {
    ALLOW("Allow"),
    ASK("Ask"),
    DENY("Deny");

    private final String word;

    Decision(String word) {
        this.word = word;
    }

    /** Of a rule's value, which is an action or a denial with a reason. */
    static Decision of(JsonNode value) {
        return valueOf(value.stringValue("deny").toUpperCase(Locale.ROOT));
    }

    public String word() {
        return word;
    }

    public boolean isMilderThan(Decision other) {
        return compareTo(other) < 0;
    }
}
