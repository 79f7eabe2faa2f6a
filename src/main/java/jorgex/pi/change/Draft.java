package jorgex.pi.change;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Problem;
import jorgex.pi.agent.Snapshot;
import org.jspecify.annotations.Nullable;

/** A plan in the making, with what it is made from. */
public final class Draft {
    private final Snapshot snapshot;
    private final History history;
    private final boolean revertsEarlierWork;
    private final List<Action> actions = new ArrayList<>();
    private final List<String> cautions = new ArrayList<>();
    private final List<Plan.LeftAlone> leftAlone = new ArrayList<>();
    private final List<FileChange> changes = new ArrayList<>();

    private @Nullable Chore chore;

    Draft(Snapshot snapshot, History history, List<FileState> restored) {
        this.snapshot = snapshot;
        this.history = history;
        this.revertsEarlierWork = !restored.isEmpty();
        if (revertsEarlierWork) {
            List<String> names =
                    restored.stream().map(file -> home().nameOf(file.path())).toList();
            cautions.add("An earlier change was interrupted. What it did to " + String.join(", ", names)
                    + " is taken back first; your edits since are kept.");
        }
        if (restored.stream().anyMatch(file -> file.isAbsent() && file.path().equals(home().policy()))) {
            cautions.add("That takes away the permission policy. Pi will be unprotected until a sync adds it again.");
        }
    }

    public Snapshot snapshot() {
        return snapshot;
    }

    public PiHome home() {
        return snapshot.home();
    }

    public History history() {
        return history;
    }

    public void act(Action.Verb verb, String target, @Nullable String sentence) {
        actions.add(new Action(verb, target, sentence));
    }

    public void caution(String sentence) {
        cautions.add(sentence);
    }

    public void leaveAlone(String subject, String reason) {
        leaveAlone(subject, () -> reason);
    }

    public void leaveAlone(String subject, Supplier<String> reason) {
        leftAlone.add(new Plan.LeftAlone(subject, reason));
    }

    /** Adds a change, unless it would leave the file as it is. */
    public void change(FileChange change) {
        FileState outcome = change.outcome();
        if (outcome.size() > FileState.MAX_BYTES) {
            String message = change.path() + " would grow past the limit of 1 MiB.";
            throw new Problem("CONFIG_TOO_LARGE", message, "Make the file smaller.").refusal();
        }
        if (!outcome.sameAs(change.before())) {
            changes.add(change);
        }
    }

    /** The files that have been read, as the changes so far would leave them. */
    public Snapshot afterwards() {
        List<FileState> files = new ArrayList<>(snapshot.filesRead());
        changes.forEach(change -> files.add(change.outcome()));
        return new Snapshot(home(), files);
    }

    public void perform(Chore only) {
        chore = only;
    }

    public Plan toPlan(String command) {
        return toPlan(command, 0);
    }

    public Plan toUndoOf(HistoryEntry entry) {
        return toPlan("undo", entry.id());
    }

    private Plan toPlan(String command, int undoes) {
        return new Plan(
                command,
                undoes,
                List.copyOf(actions),
                List.copyOf(cautions),
                List.copyOf(leftAlone),
                List.copyOf(changes),
                chore,
                snapshot.filesRead(),
                revertsEarlierWork);
    }
}
