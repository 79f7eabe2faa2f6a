package jorgex.pi.change;

import java.util.List;
import java.util.function.Supplier;
import jorgex.pi.agent.FileState;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a command would do. A dry run and the review show it, and {@link Committer} applies it.
 *
 * @param undoes the id of the history entry that it takes back, or 0
 * @param cautions what a person should know before agreeing
 * @param changes in the order in which they are applied
 * @param basis every file that the plan rests on; if one differs, the plan is stale
 * @param revertsEarlierWork whether applying it first takes back a run that was interrupted
 */
public record Plan(
        String command,
        int undoes,
        List<Action> actions,
        List<String> cautions,
        List<LeftAlone> leftAlone,
        List<FileChange> changes,
        @Nullable Chore chore,
        List<FileState> basis,
        boolean revertsEarlierWork) {

    /** Something that the command might have touched, and why it does not. Only people ask why, so that waits. */
    public record LeftAlone(String subject, Supplier<String> explanation) {
        public String reason() {
            return explanation.get();
        }
    }

    public boolean changesAnything() {
        return revertsEarlierWork || hasSteps();
    }

    /** Whether it does anything of its own, which history then records. */
    public boolean hasSteps() {
        return chore != null || !changes.isEmpty();
    }
}
