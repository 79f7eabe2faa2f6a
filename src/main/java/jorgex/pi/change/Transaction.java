package jorgex.pi.change;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Problem;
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
    private final Set<Path> unflushed = new LinkedHashSet<>();
    private List<HistoryFile> history = List.of();
    private @Nullable Plan prepared;
    private List<Path> temporaries = List.of();
    private @Nullable HistoryFile journal;
    private boolean begun;
    private boolean complete;
    private boolean changed;

    Transaction(PiHome home, Disk disk, Instant time) {
        this.home = home;
        this.disk = disk;
        this.time = time;
        this.staging = new Staging(home, disk);
    }

    /** Whether any of Pi's files has changed so far. */
    boolean changed() {
        return changed;
    }

    /** The history entry that this run made, or 0. */
    int historyId() {
        return journal == null ? 0 : journal.id();
    }

    /** Does the slow work ahead of the locks. */
    void prepare(Plan plan) {
        attempt("LOCK_FAILED", home.directory(), () -> makeDirectory(home.directory()));
        try {
            stage(plan);
        } catch (Refusal _) {
            // A rival's sweep may have got in the way. The commit stages again, and reports a failure that is real.
        }
    }

    /** Finishes or drops an interrupted run, and sweeps up after it. */
    void recover(Plan plan) {
        Recovery recovery = Recovery.neededIn(home);
        for (FileChange change : recovery.remaining()) {
            apply(change);
            prepared = null;
        }
        HistoryFile interrupted = recovery.journal();
        if (interrupted != null) {
            write(interrupted.path(), () -> settle(interrupted, recovery.begun()));
        }
        history = recovery.history();
        write(home.directory(), () -> staging.sweep(plan.changes()));
    }

    /** Applies the plan unless a file that it rests on has changed, in which case that file is returned. */
    @Nullable
    Path commit(Plan plan) {
        Path stale = firstChanged(plan.basis());
        if (stale != null || plan.changes().isEmpty()) {
            return stale;
        }
        if (!isStaged(plan)) {
            stage(plan);
        }
        HistoryFile published = publishJournal();
        // Editors take no lock, and flushing the journal took time.
        stale = firstChanged(plan.changes().stream().map(FileChange::before).toList());
        if (stale != null) {
            write(published.path(), () -> settle(published, false));
            journal = null;
            return stale;
        }
        for (FileChange change : plan.changes()) {
            apply(change);
            begun = true;
        }
        complete = true;
        return null;
    }

    /** A run that stopped halfway keeps its journal and temporary files, by which the next one finishes it. */
    @Override
    public void close() {
        if (begun && !complete) {
            return;
        }
        HistoryFile own = journal;
        if (own != null) {
            write(own.path(), () -> settle(own, begun));
        }
        write(home.directory(), staging::discard);
        for (int index = History.LIMIT - 1; complete && index < history.size(); index++) {
            Path oldest = history.get(index).path();
            write(oldest, () -> disk.delete(oldest));
        }
    }

    private void stage(Plan plan) {
        prepared = null;
        if (plan.changes().isEmpty()) {
            return;
        }
        temporaries = new ArrayList<>();
        List<Recorded> files = new ArrayList<>();
        Map<String, String> names = new HashMap<>();
        for (FileChange change : plan.changes()) {
            files.add(Recorded.of(change, home));
            String after = change.after();
            if (after != null) {
                write(change.path(), () -> names.put(home.nameOf(change.path()), stage(change.path(), after)));
            }
        }
        String entry = HistoryFormat.write(new HistoryEntry(0, time, plan.command(), plan.actions(), files, names));
        write(home.history(), () -> {
            temporaries.add(staging.stage(journalDraft(), entry, Disk.Access.PRIVATE));
            temporaries.forEach(temporary -> unflushed.add(temporary.resolveSibling("")));
            flush();
        });
        prepared = plan;
    }

    private String stage(Path target, String text) throws IOException {
        temporaries.add(staging.stage(target, text, Disk.Access.USUAL));
        return home.directory().toRealPath().relativize(temporaries.getLast()).toString();
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean isStaged(Plan plan) {
        return plan == prepared && temporaries.stream().allMatch(Files::exists);
    }

    private Path journalDraft() {
        return new HistoryFile(home.history(), 0, true).path();
    }

    private HistoryFile publishJournal() {
        int id = history.isEmpty() ? 1 : history.getFirst().id() + 1;
        HistoryFile file = new HistoryFile(home.history(), id, true);
        write(file.path(), () -> {
            makeDirectory(home.history());
            disk.rename(temporaries.getLast(), file.path());
            journal = file;
            unflushed.add(home.history());
            flush();
        });
        return file;
    }

    private void apply(FileChange change) {
        Path path = change.path();
        String after = change.after();
        if (after == null) {
            attempt("REMOVE_FAILED", path, () -> disk.delete(path));
            unflushed.add(path.resolveSibling(""));
        } else {
            write(path, () -> {
                Path temporary = staging.stage(path, after, Disk.Access.USUAL);
                makeDirectory(path.resolveSibling(""));
                Path destination = Staging.destinationOf(path);
                disk.rename(temporary, destination);
                unflushed.add(destination.resolveSibling(""));
            });
        }
        changed = true;
    }

    /** Turns a journal into history once its work is safely on disk, or drops one whose work never began. */
    private void settle(HistoryFile file, boolean workIsDone) throws IOException {
        if (!workIsDone) {
            disk.delete(file.path());
            disk.flush(home.history());
            return;
        }
        flush();
        try {
            disk.rename(file.path(), file.retired().path());
        } catch (NoSuchFileException _) {
            // Its own run and the next both try, since the last flush comes after the locks.
        }
    }

    private void makeDirectory(Path directory) throws IOException {
        if (Files.isDirectory(directory)) {
            return;
        }
        Path parent = directory.resolveSibling("");
        makeDirectory(parent);
        try {
            disk.createDirectory(
                    directory, parent.startsWith(home.records()) ? Disk.Access.PRIVATE : Disk.Access.USUAL);
        } catch (FileAlreadyExistsException rival) {
            if (!Files.isDirectory(directory)) {
                throw rival;
            }
        }
        unflushed.add(parent);
    }

    private void flush() throws IOException {
        for (Path directory : unflushed) {
            disk.flush(directory);
        }
        unflushed.clear();
    }

    private static @Nullable Path firstChanged(List<FileState> files) {
        for (FileState file : files) {
            if (!file.sameAs(FileState.read(file.path()))) {
                return file.path();
            }
        }
        return null;
    }

    private interface Step {
        void run() throws IOException;
    }

    private static void write(Path path, Step step) {
        attempt("WRITE_FAILED", path, step);
    }

    private static void attempt(String code, Path path, Step step) {
        try {
            step.run();
        } catch (IOException failure) {
            throw new Problem(
                            code,
                            path + " cannot be changed: " + FileState.reasonFor(failure) + ".",
                            "Check the free space and your permission to write there, then run the command again.")
                    .refusal();
        }
    }
}
