package jorgex.pi.change;

import static jorgex.pi.change.Renames.attempt;
import static jorgex.pi.change.Renames.write;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * Puts a plan on disk, all or nothing: {@link #prepare} before the locks, {@link #recover} and {@link #commit} under
 * them, {@link #close} after. A kill between any two steps leaves something that {@link Recovery} understands.
 */
final class Transaction implements AutoCloseable {
    private final PiHome home;
    private final Disk disk;
    private final Instant time;
    private final Staging staging;
    private final Renames renames;
    private List<HistoryFile> history = List.of();
    private @Nullable StagedPlan staged;
    private @Nullable HistoryFile journal;
    private boolean completed;
    private boolean changed;

    Transaction(PiHome home, Disk disk, Instant time) {
        this.home = home;
        this.disk = disk;
        this.time = time;
        this.staging = new Staging(home, disk);
        this.renames = new Renames(home, disk);
    }

    /** Whether any of Pi's files is not as this run found it. */
    boolean changed() {
        return changed;
    }

    /** The history entry that this run made, or 0. */
    int historyId() {
        return journal == null ? 0 : journal.id();
    }

    /** Does the slow work ahead of the locks. */
    void prepare(Plan plan) {
        attempt("LOCK_FAILED", home.directory(), () -> renames.makeDirectory(home.directory()));
        try {
            staged = plan.hasSteps() ? stage(plan) : null;
        } catch (Refusal _) {
            // A rival may have taken a file for a leftover. The commit stages again, and reports a failure that is
            // real.
            staged = null;
        }
    }

    /** Settles an interrupted run, and deletes its temporary files. */
    void recover(Plan plan) {
        Recovery recovery = Recovery.neededIn(home);
        settle(recovery);
        List<Path> files = new ArrayList<>();
        recovery.steps().forEach(file -> files.add(recovery.pathOf(file)));
        plan.changes().forEach(change -> files.add(change.path()));
        write(home.directory(), () -> staging.deleteLeftovers(files));
    }

    /** Applies the plan unless a file that it rests on has changed, in which case that file is returned. */
    @Nullable
    Path commit(Plan plan) {
        Path stale = firstChanged(plan.basis());
        if (stale != null || !plan.hasSteps()) {
            return stale;
        }
        Chore chore = plan.chore();
        if (chore != null && !chore.isDue()) {
            return chore.path();
        }
        StagedPlan ready = staged != null && staged.isReadyFor(plan) ? staged : stage(plan);
        boolean changedBefore = changed;
        try {
            publishJournal(ready);
            // Editors take no lock, and flushing the journal took time.
            stale = firstChanged(plan.changes().stream().map(FileChange::before).toList());
            if (stale == null) {
                plan.changes()
                        .forEach(change ->
                                apply(change, ready.temporaryByTarget().get(change.path())));
                if (chore != null) {
                    write(chore.path(), () -> renames.perform(chore));
                    changed = true;
                }
                completed = true;
            }
            return stale;
        } finally {
            if (!completed) {
                settle(Recovery.neededIn(home));
                journal = null;
                changed = changedBefore;
            }
        }
    }

    /** If not even taking a run back worked, its journal and temporary files stay, for the next run to go by. */
    @Override
    public void close() {
        HistoryFile own = journal;
        if (own != null && !completed) {
            return;
        }
        if (own != null) {
            write(own.path(), () -> retire(own));
            for (HistoryFile oldest : history.subList(Math.min(History.LIMIT - 1, history.size()), history.size())) {
                write(oldest.path(), () -> disk.delete(oldest.path()));
            }
        }
        write(home.directory(), staging::discard);
        write(home.piPackage(), renames::pruneEmptied);
    }

    private StagedPlan stage(Plan plan) {
        return StagedPlan.of(plan, home, staging, time);
    }

    private void publishJournal(StagedPlan ready) {
        int id = history.isEmpty() ? 1 : history.getFirst().id() + 1;
        HistoryFile file = new HistoryFile(home, id, true);
        write(file.path(), () -> {
            renames.moveIntoPlace(ready.journal(), file.path());
            journal = file;
            renames.flush();
        });
    }

    /** No temporary file means that the change is a deletion. */
    private void apply(FileChange change, @Nullable Path temporary) {
        Path path = change.path();
        if (temporary == null) {
            attempt("REMOVE_FAILED", path, () -> renames.delete(path));
        } else {
            write(path, () -> renames.moveIntoPlace(temporary, path));
        }
        changed = true;
    }

    private void settle(Recovery recovery) {
        for (FileChange change : recovery.reversal()) {
            String text = change.after();
            apply(change, text == null ? null : staging.stage(change.path(), text, Disk.Access.USUAL));
            staged = null;
        }
        HistoryFile found = recovery.journal();
        if (found != null) {
            recovery.done().forEach(file -> renames.touched(recovery.pathOf(file)));
            write(found.path(), recovery.completed() ? () -> retire(found) : () -> drop(found));
        }
        history = recovery.history();
    }

    /** Turns a journal into history, once its work is safely on disk. */
    private void retire(HistoryFile file) throws IOException {
        renames.flush();
        try {
            disk.rename(file.path(), file.retired().path());
        } catch (NoSuchFileException _) {
            // Its own run and the next both try, since the last flush comes after the locks.
        }
    }

    private void drop(HistoryFile file) throws IOException {
        renames.flush();
        renames.delete(file.path());
        renames.flush();
    }

    static @Nullable Path firstChanged(List<FileState> files) {
        for (FileState file : files) {
            if (!file.sameAs(FileState.read(file.path()))) {
                return file.path();
            }
        }
        return null;
    }
}
