package jorgex.pi.change;

import java.util.List;
import java.util.Objects;
import jorgex.pi.json.JsonDocument;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * One member of a document going from one value to another, where null stands for absent. A path that ends in {@link
 * #ITEM} adds or removes an item of a list, which is known by its value since others may move it.
 *
 * @param vacancy the white space that the member's object holds while it has no member, if that matters here
 */
public record Edit(
        List<String> path,
        @Nullable JsonNode before,
        @Nullable JsonNode after,
        @Nullable String vacancy) {

    static final String ITEM = "-";

    JsonDocument applyTo(JsonDocument document) {
        if (path.getLast().equals(ITEM)) {
            List<String> list = JsonDocument.parentOf(path);
            return before == null
                    ? document.withItem(list, Objects.requireNonNull(after))
                    : document.withoutItem(list, before, Objects.requireNonNullElse(vacancy, ""));
        }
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
        if (path.getLast().equals(ITEM)) {
            return owner != null
                    && owner.isArray()
                    && owner.valueStream().anyMatch(item -> item.equals(before == null ? after : before))
                            == (before != null);
        }
        boolean gainedAComment = before != null && before.isObject() && before.isEmpty() && !document.isVacant(path);
        return owner != null && owner.isObject() && Objects.equals(before, document.at(path)) && !gainedAComment;
    }
}
