package jorgex.pi.change;

import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jorgex.pi.agent.PiHome;
import jorgex.pi.json.Json;
import jorgex.pi.json.Splice;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.exc.JsonNodeException;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** A history entry as JSON. Its id is in the file's name. */
final class HistoryFormat {
    private static final int SCHEMA_VERSION = 1;

    private HistoryFormat() {}

    static String write(HistoryEntry entry, PiHome home) {
        ObjectNode json = Json.object()
                .put("schemaVersion", SCHEMA_VERSION)
                .put("epochMillis", entry.time().toEpochMilli())
                .put("command", entry.command());
        if (entry.undoes() > 0) {
            json.put("undoes", entry.undoes());
        }
        ArrayNode actions = json.putArray("actions");
        for (Action action : entry.actions()) {
            actions.addObject().put("code", action.code()).put("sentence", action.sentence());
        }
        ArrayNode files = json.putArray("files");
        for (Recorded file : entry.files()) {
            ObjectNode record = files.addObject().put("name", file.name());
            record.put("staged", entry.staged().get(file.name()));
            if (file instanceof Recorded.Edited edited) {
                record.put("checksumBefore", edited.checksumBefore()).put("checksumAfter", edited.checksumAfter());
                writeEdits(edited.edits(), record.putArray("edits"));
            } else if (file instanceof Recorded.Replaced replaced) {
                record.put("before", replaced.before()).put("after", replaced.after());
            } else if (file instanceof Recorded.Patched patched) {
                writePatches(
                        patched.patches(),
                        record.put("checksumBefore", patched.checksumBefore()).putArray("patches"));
            }
        }
        Chore chore = entry.chore();
        if (chore != null) {
            writeChore(chore, json.putObject("chore").put("name", Recorded.nameOf(chore.path(), home)));
        }
        return Json.compact(json) + "\n";
    }

    private static void writeChore(Chore chore, ObjectNode json) {
        switch (chore) {
            case Chore.Rename rename -> json.put("newName", rename.newName());
            case Chore.Mode mode -> json.put("modeBefore", mode.before()).put("modeAfter", mode.after());
        }
    }

    private static void writePatches(List<Patch> patches, ArrayNode list) {
        for (Patch patch : patches) {
            list.addObject()
                    .put("offset", patch.splice().offset())
                    .put("removed", patch.splice().removed())
                    .put("inserted", patch.splice().inserted())
                    .put("surroundings", patch.surroundings());
        }
    }

    private static void writeEdits(List<Edit> edits, ArrayNode list) {
        for (Edit edit : edits) {
            ObjectNode json = list.addObject().set("path", Json.array(edit.path()));
            if (edit.before() != null) {
                json.set("before", edit.before());
            }
            if (edit.after() != null) {
                json.set("after", edit.after());
            }
            json.put("vacancy", edit.vacancy());
        }
    }

    static boolean isLater(JsonNode json) {
        return json.path("schemaVersion").intValue(0) > SCHEMA_VERSION;
    }

    /** Null if this is not an entry that this version can read. */
    static @Nullable HistoryEntry read(int id, JsonNode json, PiHome home) {
        try {
            require(json.path("schemaVersion").intValue() == SCHEMA_VERSION);
            List<Action> actions = new ArrayList<>();
            for (JsonNode action : list(json, "actions")) {
                actions.add(Action.parse(text(action, "code"), optional(action, "sentence")));
            }
            List<Recorded> files = new ArrayList<>();
            Map<String, String> staged = new HashMap<>();
            for (JsonNode file : list(json, "files")) {
                files.add(readFile(file));
                if (!files.getLast().deletes()) {
                    staged.put(text(file, "name"), fileName(file, "staged"));
                }
            }
            Instant time = Instant.ofEpochMilli(json.path("epochMillis").longValue());
            Chore chore = json.has("chore") ? readChore(json.path("chore"), home) : null;
            int undoes = json.has("undoes") ? json.path("undoes").intValue() : 0;
            require(undoes >= 0);
            return new HistoryEntry(id, time, text(json, "command"), undoes, actions, files, chore, staged);
        } catch (JsonNodeException | DateTimeException | IllegalArgumentException _) {
            return null;
        }
    }

    private static Chore readChore(JsonNode chore, PiHome home) {
        Path path = home.directory().resolve(text(chore, "name"));
        if (chore.has("newName")) {
            Chore.Rename rename = new Chore.Rename(path, fileName(chore, "newName"));
            require(rename.isAsideOrBack());
            return rename;
        }
        Chore.Mode mode = new Chore.Mode(path, text(chore, "modeBefore"), text(chore, "modeAfter"));
        require((mode.before() + mode.after()).matches("(?:[r-][w-][x-]){6}"));
        return mode;
    }

    private static Patch readPatch(JsonNode patch) {
        Splice splice = new Splice(patch.path("offset").intValue(), text(patch, "removed"), text(patch, "inserted"));
        return new Patch(splice, text(patch, "surroundings"));
    }

    private static Recorded readFile(JsonNode file) {
        String name = fileName(file, "name");
        if (file.has("patches")) {
            List<Patch> patches = list(file, "patches")
                    .valueStream()
                    .map(HistoryFormat::readPatch)
                    .toList();
            require(!patches.isEmpty());
            return new Recorded.Patched(name, text(file, "checksumBefore"), patches);
        }
        require(!name.startsWith("/") && !("/" + name + "/").contains("/../"));
        if (!file.has("edits")) {
            return new Recorded.Replaced(name, optional(file, "before"), optional(file, "after"));
        }
        List<Edit> edits = new ArrayList<>();
        for (JsonNode edit : list(file, "edits")) {
            List<String> path =
                    list(edit, "path").valueStream().map(JsonNode::asString).toList();
            String vacancy = optional(edit, "vacancy");
            require(!path.isEmpty() && (edit.has("before") || edit.has("after")));
            require(vacancy == null || vacancy.isBlank());
            edits.add(new Edit(path, edit.get("before"), edit.get("after"), vacancy));
        }
        require(!edits.isEmpty());
        return new Recorded.Edited(name, optional(file, "checksumBefore"), optional(file, "checksumAfter"), edits);
    }

    private static JsonNode list(JsonNode owner, String key) {
        require(owner.path(key).isArray());
        return owner.path(key);
    }

    private static String text(JsonNode owner, String key) {
        require(owner.path(key).isString());
        return owner.path(key).stringValue();
    }

    /** What can name no file is refused here, and not where it is first resolved. */
    private static String fileName(JsonNode owner, String key) {
        require(!Path.of(text(owner, key)).toString().isEmpty());
        return text(owner, key);
    }

    private static @Nullable String optional(JsonNode owner, String key) {
        return owner.path(key).isNull() ? null : text(owner, key);
    }

    private static void require(boolean condition) {
        if (!condition) {
            throw new IllegalArgumentException();
        }
    }
}
