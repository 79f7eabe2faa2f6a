package jorgex.pi.agent;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;

/** Where a path really leads, for those who only look and so must not fail. */
public final class Links {
    private Links() {}

    /** The path itself, if it leads nowhere. */
    public static Path followed(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException _) {
            return path;
        }
    }

    /** As far as the path exists; the rest stays as it is written. */
    public static Path followedAsFarAsTheyGo(Path path) {
        Path existing = Stream.iterate(path, Objects::nonNull, Path::getParent)
                .filter(Files::exists)
                .findFirst()
                .orElse(path);
        return followed(existing).resolve(existing.relativize(path));
    }
}
