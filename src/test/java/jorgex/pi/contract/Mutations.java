package jorgex.pi.contract;

import static jorgex.pi.Sandbox.MAPPER;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Copies of a document that each differ from it in one member of one object. */
final class Mutations {
    private static final JsonNode OTHER_VALUES =
            MAPPER.readTree("""
            [null, true, false, 1, 1.0, 2, 872000.0, "", "1", "../x", [], {}, "%s", "%s", "%s\\n"]
            """.formatted("a".repeat(64), "A".repeat(64), "a".repeat(64)));

    private Mutations() {}

    static List<JsonNode> withAnExtraKey(JsonNode document) {
        return objectsIn(document, JsonPointer.empty()).stream()
                .map(at -> edited(document, at, object -> object.put("extra", true)))
                .toList();
    }

    /** With an extra key, with a member left out, and with a member given another value. */
    static List<JsonNode> all(JsonNode document) {
        List<JsonNode> copies = new ArrayList<>(withAnExtraKey(document));
        for (JsonPointer at : objectsIn(document, JsonPointer.empty())) {
            for (String key : document.at(at).propertyNames()) {
                copies.add(edited(document, at, object -> object.remove(key)));
                OTHER_VALUES.forEach(value -> copies.add(edited(document, at, object -> object.set(key, value))));
            }
        }
        return copies;
    }

    private static JsonNode edited(JsonNode document, JsonPointer at, Consumer<ObjectNode> edit) {
        JsonNode copy = document.deepCopy();
        edit.accept((ObjectNode) copy.at(at));
        return copy;
    }

    private static List<JsonPointer> objectsIn(JsonNode node, JsonPointer at) {
        List<JsonPointer> objects = new ArrayList<>(node.isObject() ? List.of(at) : List.of());
        node.forEachEntry((key, value) -> objects.addAll(objectsIn(value, at.appendProperty(key))));
        for (int index = 0; node.isArray() && index < node.size(); index++) {
            objects.addAll(objectsIn(node.get(index), at.appendIndex(index)));
        }
        return objects;
    }
}
