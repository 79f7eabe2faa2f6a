package jorgex.pi.console.state;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import jorgex.pi.agent.Snapshot;

/** The files and directories that the pages have read, and whose changes they must therefore hear of. */
public final class Sources {
    private final List<Snapshot> snapshots = new ArrayList<>();
    private final Set<Path> paths = new HashSet<>();

    /** A file, or a directory with the files directly in it. It need not exist. */
    public synchronized void follow(Path path) {
        paths.add(path);
    }

    synchronized Snapshot follow(Snapshot snapshot) {
        snapshots.add(snapshot);
        return snapshot;
    }

    /** A snapshot reads on demand, so call this between jobs, when none is still in use. */
    public synchronized Set<Path> paths() {
        snapshots.forEach(snapshot -> snapshot.filesRead().forEach(file -> paths.add(file.path())));
        snapshots.clear();
        return Set.copyOf(paths);
    }
}
