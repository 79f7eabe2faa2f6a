package jorgex.pi.change;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.PiHome;
import org.jspecify.annotations.Nullable;

/**
 * What an interrupted run left behind. Unless it made all its steps, those that it made are taken back, so that the
 * next plan starts from files that agree with their receipts. Finding this out only looks.
 *
 * @param history newest first, without a run that is to be taken back
 * @param steps the journal's, one for each file
 * @param done those that reached the disk
 */
record Recovery(
        PiHome home,
        @Nullable HistoryFile journal,
        boolean completed,
        List<HistoryFile> history,
        List<Recorded> steps,
        List<Recorded> done) {

    static Recovery neededIn(PiHome home) {
        List<HistoryFile> files = HistoryFile.list(home);
        if (files.isEmpty() || !files.getFirst().isJournal()) {
            return new Recovery(home, null, true, files, List.of(), List.of());
        }
        HistoryFile journal = files.getFirst();
        HistoryEntry entry = journal.read();
        if (entry == null && Files.exists(journal.path())) {
            throw journal.damage().refusal();
        }
        List<Recorded> steps = entry == null ? List.of() : entry.files();
        List<Recorded> done = new ArrayList<>();
        Chore chore = entry == null ? null : entry.chore();
        boolean completed = entry != null && (chore == null || !chore.isDue());
        for (int step = 0; entry != null && step < steps.size(); step++) {
            Recorded file = steps.get(step);
            if (isDone(file, entry, home)) {
                done.add(file);
            } else if (step == steps.size() - 1 || (!file.deletes() && !hasLeft(file, entry, home))) {
                // Steps go in order. If the last is done, an earlier file that looks untouched was put back by its
                // user.
                completed = false;
            }
        }
        return new Recovery(home, journal, completed, completed ? files : files.subList(1, files.size()), steps, done);
    }

    /** The changes that take the run back, fitted to the files as they are now. */
    List<FileChange> reversal() {
        List<FileChange> changes = new ArrayList<>();
        for (Recorded file : completed ? List.<Recorded>of() : done.reversed()) {
            file.revertOn(FileState.read(pathOf(file))).ifPresent(changes::add);
        }
        changes.removeIf(FileChange::isIdle);
        return ManagedElsewhere.check(changes);
    }

    Path pathOf(Recorded file) {
        return home.directory().resolve(file.name());
    }

    private static boolean isDone(Recorded file, HistoryEntry entry, PiHome home) {
        return hasLeft(file, entry, home)
                && !file.startedFrom(
                        FileState.read(home.directory().resolve(file.name())).text());
    }

    /** A step takes away its temporary file, or the file that it deletes, which tells even after later edits. */
    private static boolean hasLeft(Recorded file, HistoryEntry entry, PiHome home) {
        return Files.notExists(home.directory().resolve(entry.staged().getOrDefault(file.name(), file.name())));
    }
}
