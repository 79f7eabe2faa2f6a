package jorgex.pi.scratch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;

/** A cache or an export: private to the user when new, and replaced in one step. */
public final class OwnFile {
    private OwnFile() {}

    public static void replace(Path file, String text) {
        try {
            Files.createDirectories(file.resolveSibling(""));
            write(file, text.getBytes(UTF_8));
        } catch (IOException failure) {
            throw ScratchDirectory.refusal(file, failure);
        }
    }

    /** A failure leaves what was there. A mode is kept, and so is a link, a device or a pipe. */
    static void write(Path file, byte[] bytes) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            Files.write(file, bytes);
            return;
        }
        Path target = Files.exists(file) ? file.toRealPath() : file;
        Path next = Files.createTempFile(target.resolveSibling(""), ".jorgex-pi-", ".tmp");
        try {
            if (Files.exists(target)
                    && Files.getFileAttributeView(next, PosixFileAttributeView.class)
                            instanceof PosixFileAttributeView view) {
                view.setPermissions(Files.getPosixFilePermissions(target));
            }
            Files.move(Files.write(next, bytes), target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(next);
        }
    }
}
