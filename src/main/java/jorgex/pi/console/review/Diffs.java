package jorgex.pi.console.review;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import jorgex.pi.agent.PiHome;
import jorgex.pi.change.Diff;
import jorgex.pi.change.FileChange;
import jorgex.pi.change.HistoryEntry;
import jorgex.pi.change.Plan;

/**
 * The diffs of a change, planned or applied. Those of our package are left out: sixty new files of our own would bury
 * the few that the user should read.
 *
 * @param files Pi's and the user's files
 * @param records our own receipts and backups, which belong in the details
 */
public record Diffs(List<FileDiff> files, List<FileDiff> records) {
    public record FileDiff(String name, boolean isNew, boolean isDeleted, Diff diff) {
        /** In lines. */
        public int length() {
            return diff.hunks().stream().mapToInt(hunk -> hunk.lines().size()).sum();
        }
    }

    static Diffs of(Plan plan, PiHome home) {
        return of(
                plan.changes(),
                home,
                FileChange::path,
                change -> new FileDiff(
                        home.nameOf(change.path()), change.before().isAbsent(), change.after() == null, change.diff()));
    }

    public static Diffs of(HistoryEntry entry, PiHome home) {
        return of(
                entry.files(),
                home,
                file -> home.directory().resolve(file.name()),
                file -> new FileDiff(file.name(), file.startedFrom(null), file.deletes(), Diff.of(file)));
    }

    private static <T> Diffs of(List<T> changes, PiHome home, Function<T, Path> pathOf, Function<T, FileDiff> diffOf) {
        List<FileDiff> files = new ArrayList<>();
        List<FileDiff> records = new ArrayList<>();
        for (T change : changes) {
            Path path = pathOf.apply(change);
            if (path.startsWith(home.records())) {
                records.add(diffOf.apply(change));
            } else if (!home.isOurs(path)) {
                files.add(diffOf.apply(change));
            }
        }
        return new Diffs(List.copyOf(files), List.copyOf(records));
    }
}
