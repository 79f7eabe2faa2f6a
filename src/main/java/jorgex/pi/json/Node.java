package jorgex.pi.json;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A value and where it stands in the text.
 *
 * @param key the member's name; empty for a list's item
 * @param start where the member starts, its name included
 */
record Node(String key, int start, int valueStart, int end, JsonNode value, List<Node> children) {
    static Node container(String key, int start, int valueStart, int end, boolean isObject, List<Node> children) {
        if (isObject) {
            ObjectNode object = Json.object();
            children.forEach(member -> object.set(member.key, member.value));
            return new Node(key, start, valueStart, end, object, children);
        }
        ArrayNode array = Json.array();
        children.forEach(item -> array.add(item.value));
        return new Node(key, start, valueStart, end, array, children);
    }

    /**
     * This tree after a splice that put {@code member} at a path, or removed what was there, and made the text longer by
     * {@code growth}. It spares a large file being parsed again for every edit.
     */
    Node edited(List<String> path, @Nullable Node member, int growth) {
        int index = indexOf(path.getFirst());
        Node replacement =
                path.size() == 1 ? member : children.get(index).edited(path.subList(1, path.size()), member, growth);
        List<Node> all = new ArrayList<>(index < 0 ? children : children.subList(0, index));
        if (replacement != null) {
            all.add(replacement);
        }
        if (index >= 0) {
            all.addAll(moved(children.subList(index + 1, children.size()), growth));
        }
        return container(key, start, valueStart, end + growth, value.isObject(), all);
    }

    /** This value, parsed by itself, as a member in a larger text. */
    Node asMember(String name, int memberStart, int offset) {
        return new Node(name, memberStart, valueStart + offset, end + offset, value, moved(children, offset));
    }

    private static List<Node> moved(List<Node> nodes, int distance) {
        List<Node> moved = new ArrayList<>(nodes.size());
        for (Node node : nodes) {
            moved.add(node.asMember(node.key, node.start + distance, distance));
        }
        return moved;
    }

    /** Of two members with one name, the last counts, as in Pi. */
    @Nullable
    Node child(String name) {
        int index = indexOf(name);
        return index < 0 ? null : children.get(index);
    }

    Map<String, Node> membersByName() {
        Map<String, Node> members = new HashMap<>();
        children.forEach(member -> members.put(member.key, member));
        return members;
    }

    /** The name of a list's item is its index. */
    int indexOf(String name) {
        if (value.isArray()) {
            int index = name.matches("\\d{1,9}") ? Integer.parseInt(name) : -1;
            return index < children.size() ? index : -1;
        }
        int index = children.size() - 1;
        while (index >= 0 && !children.get(index).key.equals(name)) {
            index--;
        }
        return index;
    }
}
