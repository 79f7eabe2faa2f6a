package jorgex.pi.agent;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;

/** Who may read a file, on systems that say so in its mode. */
public final class FileMode {
    private FileMode() {}

    /** Like {@code rw-r--r--}, after links; empty where there is no such file or no such thing. */
    public static String of(Path path) {
        try {
            return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
        } catch (IOException | UnsupportedOperationException _) {
            return "";
        }
    }
}
