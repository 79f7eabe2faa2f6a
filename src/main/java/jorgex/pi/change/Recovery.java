package jorgex.pi.change;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.PiHome;
import org.jspecify.annotations.Nullable;

/**
 * What an interrupted run leaves to do. Its first rename is the point of no return: a run that never got there is
 * dropped, and one that did is finished.
 *
 * @param history newest first, without a dropped run
 * @param remaining the journal's steps that are not on disk, fitted to the files as they are now
 */
record Recovery(@Nullable HistoryFile journal, boolean begun, List<HistoryFile> history, List<FileChange> remaining) {
    /** This only looks. */
    static Recovery neededIn(PiHome home) {
        List<HistoryFile> files = HistoryFile.list(home);
        if (files.isEmpty() || !files.getFirst().isJournal()) {
            return new Recovery(null, false, files, List.of());
        }
        HistoryFile journal = files.getFirst();
        HistoryEntry entry = journal.read();
        if (entry == null && Files.exists(journal.path())) {
            throw journal.damage().refusal();
        }
        if (entry == null || entry.files().stream().noneMatch(file -> isDone(file, entry, home))) {
            return new Recovery(journal, false, files.subList(1, files.size()), List.of());
        }
        List<FileChange> remaining = new ArrayList<>();
        for (Recorded file : entry.files()) {
            if (!isDone(file, entry, home)) {
                file.replayOn(FileState.read(home.directory().resolve(file.name())))
                        .ifPresent(remaining::add);
            }
        }
        remaining.removeIf(FileChange::isIdle);
        return new Recovery(journal, true, files, remaining);
    }

    /** A rename takes its temporary file away, which tells even after the user has edited the result. */
    private static boolean isDone(Recorded file, HistoryEntry entry, PiHome home) {
        return Files.notExists(home.directory().resolve(entry.staged().getOrDefault(file.name(), file.name())));
    }

    /** The files as they will be once the remaining steps are made. */
    List<FileState> outcome() {
        return remaining.stream().map(FileChange::outcome).toList();
    }
}
