package jorgex.pi.activity.work;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import jorgex.pi.activity.Transcript;
import tools.jackson.databind.JsonNode;

/** What the goal extensions keep in a session: their entries on its current branch, oldest first. */
record SessionState(Path file, List<JsonNode> entries) {
    static SessionState of(Path file) {
        Map<String, JsonNode> states = new HashMap<>();
        Map<String, String> parents = new HashMap<>();
        List<String> leaf = new ArrayList<>(List.of(""));
        try {
            Transcript.read(file, "\"customType\"", Set.of("id", "customType", "data"), Set.of(), entry -> {
                if (entry.path("customType").stringValue("").matches("goal-state|pi-goals-.*")) {
                    states.put(entry.path("id").stringValue(""), entry);
                }
                return true;
            });
            if (!states.isEmpty()) {
                Transcript.read(file, "\"parentId\"", Set.of("id", "parentId"), Set.of(), entry -> {
                    String parent = entry.path("parentId").stringValue("");
                    // A parent that is unknown was on a broken line, which most likely followed the entry before.
                    parents.put(
                            entry.path("id").stringValue(""),
                            parent.isEmpty() || parents.containsKey(parent) ? parent : leaf.getFirst());
                    leaf.set(0, entry.path("id").stringValue(""));
                    return true;
                });
            }
        } catch (IOException _) {
            // A session that has gone holds no state.
        }
        List<JsonNode> onBranch = new ArrayList<>();

        for (String id = leaf.getFirst(); parents.containsKey(id); id = Objects.requireNonNull(parents.remove(id))) {
            Optional.ofNullable(states.get(id)).ifPresent(onBranch::add);
        }
        return new SessionState(file, onBranch.reversed());
    }

    /** The data of the entries of one type, newest first. */
    List<JsonNode> latest(String type) {
        return entries.reversed().stream()
                .filter(entry -> entry.path("customType").stringValue().equals(type))
                .map(entry -> entry.path("data"))
                .toList();
    }
}
