package jorgex.pi.change;

import java.io.IOException;
import java.nio.file.Path;

/** Every step by which the writer changes the disk, so that a test can fail each in turn. */
interface Disk {
    /** Who may read something new: whoever the umask allows, or its owner alone. */
    enum Access {
        USUAL,
        PRIVATE
    }

    /** Writes and flushes a new file. */
    void create(Path file, String text, Access access) throws IOException;

    /** Writes and flushes a new file with the mode, owner and extended attributes of another. */
    void createLike(Path model, Path file, String text) throws IOException;

    /** Fails if anything is there already. */
    void createDirectory(Path directory, Access access) throws IOException;

    /** Replaces the destination in one step. */
    void rename(Path from, Path to) throws IOException;

    /** The mode reads like {@code rw-------}. */
    void setMode(Path file, String mode) throws IOException;

    /** Deletes a file, a link or an empty directory, if it is there. */
    void delete(Path path) throws IOException;

    /** Makes the renames and deletions in a directory survive a power cut. */
    void flush(Path directory) throws IOException;
}
