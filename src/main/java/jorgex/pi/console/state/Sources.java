package jorgex.pi.console.state;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.SequencedMap;
import java.util.Set;
import jorgex.pi.agent.FileState;

/** The files and directories that the pages have read, and whose changes they must therefore hear of. */
public final class Sources {
    private static final int LARGE = 32 << 10;
    private static final int MOST_KEPT = 4;

    private final Set<Path> paths = new HashSet<>();
    private final SequencedMap<Path, FileState> large = new LinkedHashMap<>();

    /** A file, or a directory with the files directly in it. It need not exist. */
    public synchronized void follow(Path path) {
        paths.add(path);
    }

    public synchronized Set<Path> paths() {
        return Set.copyOf(paths);
    }

    /** Reads and follows a file. A large one that is still as it was comes with what was parsed of it before. */
    FileState read(Path path) {
        follow(path);
        FileState now = FileState.read(path);
        return now.size() < LARGE ? now : earlierIfSame(now);
    }

    private synchronized FileState earlierIfSame(FileState now) {
        FileState file = large.get(now.path()) instanceof FileState earlier && earlier.sameAs(now) ? earlier : now;
        large.putLast(file.path(), file);
        if (large.size() > MOST_KEPT) {
            large.pollFirstEntry();
        }
        return file;
    }
}
