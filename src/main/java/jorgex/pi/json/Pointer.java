package jorgex.pi.json;

import java.util.List;
import tools.jackson.databind.JsonNode;

/** A member's place as people write it. */
public final class Pointer {
    private Pointer() {}

    /** Like {@code packages[4].source}. Only the document tells an index from a name made of digits. */
    public static String to(List<String> member, JsonNode root) {
        StringBuilder pointer = new StringBuilder();
        JsonNode owner = root;
        for (String step : member) {
            pointer.append(
                    owner.isArray() ? "[" + step + "]" : (pointer.isEmpty() ? "" : ".") + Secrets.maskName(step));
            owner = owner.isArray() ? owner.path(Integer.parseInt(step)) : owner.path(step);
        }
        return pointer.toString();
    }
}
