package jorgex.pi.change;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import jorgex.pi.agent.Immovable;
import jorgex.pi.agent.Problem;
import jorgex.pi.json.Json;
import jorgex.pi.json.Secrets;
import tools.jackson.databind.JsonNode;

/** Refuses a plan that would write a file which something else looks after, and says what to set there instead. */
final class ManagedElsewhere {
    private ManagedElsewhere() {}

    static List<FileChange> check(List<FileChange> changes) {
        for (FileChange change : changes) {
            Path path = change.path();
            String reason = Immovable.reason(path);
            if (reason != null) {
                String message = path + " " + reason + ", so something else seems to manage it.";
                throw new Problem("MANAGED_ELSEWHERE", message, remedy(change)).refusal();
            }
        }
        return changes;
    }

    private static String remedy(FileChange change) {
        List<String> steps = new ArrayList<>();
        for (Edit edit : change.edits()) {
            String name = String.join(" › ", edit.path());
            JsonNode value = edit.after() == null ? edit.before() : edit.after();
            if (value != null && edit.path().getLast().equals(Edit.ITEM)) {
                steps.add((edit.after() == null ? "remove from " : "add to ")
                        + edit.path().getFirst() + " " + Json.compact(value));
            } else if (value != null && !value.isContainer()) {
                steps.add(
                        edit.after() == null
                                ? "remove " + name
                                : "set " + name + " to "
                                        + Secrets.mask(edit.path().getLast(), value));
            }
        }
        String ordinary = "Make it an ordinary file that you can write";
        return steps.isEmpty()
                ? ordinary + "."
                : ordinary + ". Or, wherever it is managed: " + String.join("; ", steps) + ".";
    }
}
