package jorgex.pi.lifecycle;

import java.util.List;
import jorgex.pi.change.Action;
import jorgex.pi.change.Action.Verb;
import jorgex.pi.change.Chore;
import jorgex.pi.change.Draft;
import jorgex.pi.change.FileChange;
import jorgex.pi.change.HistoryEntry;

/** Puts back the fault that a repair mended, or mends it again, unless the place has changed since. */
final class UndoRepair {
    private UndoRepair() {}

    static boolean isWantedFor(HistoryEntry entry) {
        return entry.actions().stream()
                .anyMatch(action -> action.verb() == Verb.REPAIRED || action.verb() == Verb.RESTORED);
    }

    static void plan(HistoryEntry entry, Draft draft) {
        Action done = entry.actions().getFirst();
        Chore chore = entry.chore();
        List<FileChange> changes = entry.files().stream()
                .flatMap(file ->
                        file
                                .revertOn(draft.snapshot()
                                        .file(draft.home().directory().resolve(file.name())))
                                .stream())
                .toList();
        if (chore == null ? changes.isEmpty() : !chore.inverse().isDue()) {
            draft.leaveAlone(
                    done.target(),
                    "It is no longer as that change left it. If a later repair lies close by, undo that one first.");
            return;
        }
        if (chore != null) {
            draft.perform(chore.inverse());
        }
        changes.forEach(draft::change);
        if (done.verb() == Verb.REPAIRED) {
            draft.act(Verb.RESTORED, done.target(), "Take back repair " + entry.id() + " of " + done.target());
            draft.caution(
                    chore instanceof Chore.Mode mode
                            ? "Its mode becomes " + mode.before() + " again, so others can read the credential in it."
                            : "The fault comes back, with all that it did to Pi.");
        } else {
            draft.act(Verb.REPAIRED, done.target(), "Repair " + done.target() + " again");
        }
    }
}
