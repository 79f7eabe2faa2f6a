package jorgex.pi.console.history;

import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.change.Excerpt;
import jorgex.pi.change.Recorded;
import jorgex.pi.console.review.Diffs;
import jorgex.pi.console.state.Workspace;
import jorgex.pi.json.Dialect;
import jorgex.pi.json.Position;
import org.jspecify.annotations.Nullable;

/** A moment made ready to show. That takes diffs or a file's text, so it is done off the FX thread. */
sealed interface Detail {
    Moment moment();

    /**
     * A change with its diffs.
     *
     * @param partial whether a diff shows only the edited members of its file
     */
    record OfChange(Moment.Change moment, Diffs diffs, boolean partial) implements Detail {}

    /** There is a flaw only if the entry is not even JSON. */
    record OfDamage(
            Moment.Damaged moment,
            @Nullable Flaw flaw,
            @Nullable Excerpt text) implements Detail {}

    record OfBackup(
            Moment.Backup moment,
            boolean isInForce,
            @Nullable Flaw flaw,
            @Nullable Excerpt text) implements Detail {}

    record OfUnreadable(Moment.Unreadable moment) implements Detail {}

    static Detail of(Moment moment, Workspace workspace) {
        Snapshot snapshot = workspace.look();
        return switch (moment) {
            case Moment.Change change -> of(change, workspace.home());
            case Moment.Damaged damaged -> {
                JsonFile file = snapshot.json(damaged.damage().path(), Dialect.STRICT);
                Excerpt text = file.flaw() instanceof Flaw flaw && flaw.position() instanceof Position place
                        ? Excerpt.around(file.state(), place, 3)
                        : textOf(file);
                yield new OfDamage(damaged, file.flaw(), text);
            }
            case Moment.Backup backup -> {
                JsonFile file = snapshot.json(backup.backup().path(), Dialect.POLICY);
                String text = file.state().text();
                boolean isInForce =
                        text != null && text.equals(snapshot.policy().state().text());
                yield new OfBackup(backup, isInForce, file.flaw(), textOf(file));
            }
            case Moment.Unreadable unreadable -> new OfUnreadable(unreadable);
        };
    }

    private static Detail of(Moment.Change change, PiHome home) {
        boolean partial = change.entry().files().stream().anyMatch(Recorded.Edited.class::isInstance);
        return new OfChange(change, Diffs.of(change.entry(), home), partial);
    }

    private static @Nullable Excerpt textOf(JsonFile file) {
        Flaw flaw = file.flaw();
        return Excerpt.of(file.state(), flaw == null ? null : flaw.position());
    }
}
