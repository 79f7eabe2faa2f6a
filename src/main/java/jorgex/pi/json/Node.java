package jorgex.pi.json;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * A value and where it stands in the text.
 *
 * @param key the member's name, or an array item's index
 * @param start where the member starts, its name included
 */
record Node(String key, int start, int valueStart, int end, JsonNode value, List<Node> children) {
    /** Of two members with one name, the last counts, as in Pi. */
    @Nullable
    Node child(String name) {
        int index = indexOf(name);
        return index < 0 ? null : children.get(index);
    }

    int indexOf(String name) {
        int index = children.size() - 1;
        while (index >= 0 && !children.get(index).key.equals(name)) {
            index--;
        }
        return index;
    }
}
