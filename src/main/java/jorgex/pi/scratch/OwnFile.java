package jorgex.pi.scratch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** A cache or an export: private to the user, and replaced in one step. */
public final class OwnFile {
    private OwnFile() {}

    public static void replace(Path file, String text) {
        try {
            Path next = Files.createTempFile(Files.createDirectories(file.resolveSibling("")), ".jorgex-pi-", ".tmp");
            try {
                Files.move(Files.writeString(next, text), file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(next);
            }
        } catch (IOException failure) {
            throw ScratchDirectory.refusal(file, failure);
        }
    }
}
