package jorgex.pi.change;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import jorgex.pi.agent.PiHome;
import org.jspecify.annotations.Nullable;

/**
 * A plan that was applied. While it is being applied, the same record is the journal.
 *
 * @param undoes the id of the entry that it took back, or 0
 * @param staged for each file that is written, the temporary file that holds its content until the rename
 */
public record HistoryEntry(
        int id,
        Instant time,
        String command,
        int undoes,
        List<Action> actions,
        List<Recorded> files,
        @Nullable Chore chore,
        Map<String, String> staged) {

    public boolean did(Action.Verb verb, String target) {
        return actions.stream()
                .anyMatch(action -> action.verb() == verb && action.target().equals(target));
    }

    public Recorded.@Nullable Edited edited(Path file, PiHome home) {
        return recordOf(home.nameOf(file)) instanceof Recorded.Edited edited ? edited : null;
    }

    public Recorded.@Nullable Replaced replaced(Path file, PiHome home) {
        return recordOf(home.nameOf(file)) instanceof Recorded.Replaced replaced ? replaced : null;
    }

    private @Nullable Recorded recordOf(String name) {
        return files.stream().filter(file -> file.name().equals(name)).findAny().orElse(null);
    }
}
