package jorgex.pi.agent;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The signs that something else, such as Nix or a dotfile manager, looks after a file, so that we must not. */
public final class Immovable {
    private static final int WRITE_BITS = 0b010_010_010;

    private Immovable() {}

    /** Completes a sentence that starts with the path; null if we may write there. */
    public static @Nullable String reason(Path path) {
        Path existing = nearestExisting(path);
        if (Files.isSymbolicLink(existing) && !Files.exists(existing)) {
            return existing.equals(path) ? "is a link to nothing" : "lies under " + existing + ", a link to nothing";
        }
        try {
            Path real = existing.toRealPath();
            Path directory = existing.equals(path) ? real.resolveSibling("") : real;
            if (existing.equals(path) && !(isWritable(real) && (unix(real, "mode", WRITE_BITS) & WRITE_BITS) != 0)) {
                return "is read-only";
            }
            if (existing.equals(path) && unix(real, "nlink", 1) > 1) {
                return "has other hard links, which replacing it would cut";
            }
            return isWritable(directory) ? null : "lies in the read-only directory " + directory;
        } catch (NoSuchFileException _) {
            // Another writer has just deleted it, which the commit finds out for itself.
            return null;
        } catch (IOException failure) {
            return "cannot be examined: " + FileState.reasonFor(failure);
        }
    }

    /** The path itself or its closest ancestor that is there, if only as a link. */
    public static Path nearestExisting(Path path) {
        Path parent = path.getParent();
        return parent == null || Files.exists(path, NOFOLLOW_LINKS) ? path : nearestExisting(parent);
    }

    /** Unlike {@link Files#isWritable}, this does not take a file that has gone for a read-only one. */
    private static boolean isWritable(Path path) throws NoSuchFileException {
        try {
            path.getFileSystem().provider().checkAccess(path, AccessMode.WRITE);
            return true;
        } catch (NoSuchFileException gone) {
            throw gone;
        } catch (IOException _) {
            return false;
        }
    }

    private static int unix(Path file, String attribute, int elsewhere) throws IOException {
        return file.getFileSystem().supportedFileAttributeViews().contains("unix")
                ? (int) Files.getAttribute(file, "unix:" + attribute)
                : elsewhere;
    }
}
