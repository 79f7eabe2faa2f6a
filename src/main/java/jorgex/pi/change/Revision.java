package jorgex.pi.change;

import java.util.ArrayList;
import java.util.List;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.json.Dialect;
import jorgex.pi.json.JsonDocument;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A user's JSON file with some edits made to it, none of them on disk. */
public record Revision(FileState original, JsonDocument document, List<Edit> edits) {
    /** Only an absent file starts from nothing; one that cannot be read is refused. */
    public static Revision of(JsonFile file) {
        Flaw flaw = file.flaw();
        if (flaw != null) {
            throw flaw.inConfig().refusal();
        }
        JsonDocument document = file.document();
        return new Revision(
                file.state(), document == null ? JsonDocument.parse("{}\n", Dialect.STRICT) : document, List.of());
    }

    public @Nullable JsonNode at(List<String> path) {
        return document.at(path);
    }

    public Revision with(List<String> path, JsonNode value) {
        return then(new Edit(path, at(path), value, document.vacancy(JsonDocument.parentOf(path))));
    }

    public Revision without(List<String> path, @Nullable String vacancy) {
        return then(new Edit(path, at(path), null, vacancy));
    }

    public Revision withItem(String list, JsonNode item) {
        return then(new Edit(List.of(list, Edit.ITEM), null, item, document.vacancy(List.of(list))));
    }

    public Revision withoutItem(String list, JsonNode item, @Nullable String vacancy) {
        return then(new Edit(List.of(list, Edit.ITEM), item, null, vacancy));
    }

    Revision then(Edit edit) {
        List<Edit> all = new ArrayList<>(edits);
        all.add(edit);
        return new Revision(original, edit.applyTo(document), List.copyOf(all));
    }

    /** Whether the file has nothing left in it, and deleting it would not reach through a link. */
    public boolean isDisposable() {
        return document.isVacant(List.of()) && !original.isLinked();
    }

    public FileChange saved() {
        return new FileChange(original, edits.isEmpty() ? original.text() : document.text(), edits);
    }

    public FileChange deleted() {
        return new FileChange(original, null, edits);
    }
}
