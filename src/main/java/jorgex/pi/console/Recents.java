package jorgex.pi.console;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Directories that were open, the one that is open now first. */
record Recents(List<Path> all) {
    static final Recents NONE = new Recents(List.of());

    private static final int LIMIT = 8;

    Recents opening(Path directory) {
        return new Recents(Stream.concat(Stream.of(directory), all.stream())
                .distinct()
                .limit(LIMIT)
                .toList());
    }

    List<Path> earlier() {
        return all.stream().skip(1).toList();
    }
}
