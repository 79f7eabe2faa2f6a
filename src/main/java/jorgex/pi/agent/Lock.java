package jorgex.pi.agent;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What stands where Pi would make a file's lock, an empty directory whose age is all that tells of its holder. */
public record Lock(Path path, boolean isEmptyDirectory, Instant touched) {
    /** Null if the file is not locked. */
    public static @Nullable Lock at(Path path) {
        try {
            BasicFileAttributes found =
                    Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
            return new Lock(
                    path,
                    found.isDirectory() && isEmpty(path),
                    found.lastModifiedTime().toInstant());
        } catch (IOException _) {
            return null;
        }
    }

    /** How old a file's lock must be for Pi to take it over. It waits longer for its stores, which a login can hold. */
    public static Duration lifetimeOn(Path file) {
        return Duration.ofSeconds(file.endsWith("auth.json") || file.endsWith("models-store.json") ? 30 : 10);
    }

    /** No holder makes such a lock and no waiter clears it, at least not for a long time. */
    public boolean isDead(Instant now) {
        return !isEmptyDirectory || touched.isAfter(now.plusSeconds(60));
    }

    private static boolean isEmpty(Path directory) throws IOException {
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(directory)) {
            return !entries.iterator().hasNext();
        }
    }
}
