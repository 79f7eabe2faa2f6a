package jorgex.pi.change;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jorgex.pi.agent.PiHome;

/** A plan whose new texts and journal lie flushed in temporary files, so that only renames remain. */
record StagedPlan(Plan plan, Map<Path, Path> temporaryByTarget, Path journal) {
    static StagedPlan of(Plan plan, PiHome home, Staging staging, Instant time) {
        Map<Path, Path> temporaries = new HashMap<>();
        Map<String, String> names = new HashMap<>();
        List<Recorded> files = new ArrayList<>();
        for (FileChange change : plan.changes()) {
            files.add(Recorded.of(change, home));
            String after = change.after();
            if (after != null) {
                Path temporary = staging.stage(change.path(), after, Disk.Access.USUAL);
                temporaries.put(change.path(), temporary);
                names.put(files.getLast().name(), staging.nameOf(temporary));
            }
        }
        String entry = HistoryFormat.write(
                new HistoryEntry(0, time, plan.command(), plan.undoes(), plan.actions(), files, plan.chore(), names),
                home);
        Path unnumbered = new HistoryFile(home, 0, true).path();
        return new StagedPlan(plan, temporaries, staging.stage(unnumbered, entry, Disk.Access.PRIVATE));
    }

    /** Whether this is that very plan, and no rival has taken a file of it for a leftover. */
    @SuppressWarnings("ReferenceEquality")
    boolean isReadyFor(Plan wanted) {
        return plan == wanted
                && Files.exists(journal)
                && temporaryByTarget.values().stream().allMatch(Files::exists);
    }
}
