package jorgex.pi.change;

import java.util.List;
import java.util.Objects;
import jorgex.pi.json.JsonDocument;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * One member of a document going from one value to another, where null stands for absent.
 *
 * @param vacancy the white space that the member's object holds while it has no member, if that matters here
 */
public record Edit(
        List<String> path,
        @Nullable JsonNode before,
        @Nullable JsonNode after,
        @Nullable String vacancy) {

    JsonDocument applyTo(JsonDocument document) {
        return after == null
                ? document.without(path, Objects.requireNonNullElse(vacancy, ""))
                : document.with(path, after);
    }

    Edit inverse() {
        return new Edit(path, after, before, vacancy);
    }

    /** Whether the member is still as this edit expects to find it. */
    boolean fits(JsonDocument document) {
        JsonNode owner = document.at(JsonDocument.parentOf(path));
        boolean gainedAComment = before != null && before.isObject() && before.isEmpty() && !document.isVacant(path);
        return owner != null && owner.isObject() && Objects.equals(before, document.at(path)) && !gainedAComment;
    }
}
