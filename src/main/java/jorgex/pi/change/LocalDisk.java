package jorgex.pi.change;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;

final class LocalDisk implements Disk {
    private static final String OWNERSHIP = "unix:mode,uid,gid";

    @Override
    public void create(Path file, String text, Access access) throws IOException {
        fill(FileChannel.open(file, Set.of(CREATE_NEW, WRITE), mode(file, access, "rw-------")), text);
    }

    @Override
    public void createLike(Path model, Path file, String text) throws IOException {
        Files.copy(model, file, StandardCopyOption.COPY_ATTRIBUTES);
        if (isUnix(file) && !Files.readAttributes(file, OWNERSHIP).equals(Files.readAttributes(model, OWNERSHIP))) {
            throw new FileSystemException(model.toString(), null, "its owner and group could not be kept");
        }
        fill(FileChannel.open(file, WRITE, TRUNCATE_EXISTING), text);
    }

    @Override
    public void createDirectory(Path directory, Access access) throws IOException {
        Files.createDirectory(directory, mode(directory, access, "rwx------"));
    }

    @Override
    public void rename(Path from, Path to) throws IOException {
        Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void delete(Path path) throws IOException {
        Files.deleteIfExists(path);
    }

    @Override
    public void flush(Path directory) {
        try (FileChannel channel = FileChannel.open(directory, READ)) {
            channel.force(true);
        } catch (IOException _) {
            // Windows and some network file systems cannot flush a directory. The renames have still happened.
        }
    }

    private static void fill(FileChannel channel, String text) throws IOException {
        try (channel) {
            ByteBuffer bytes = ByteBuffer.wrap(text.getBytes(UTF_8));
            while (bytes.hasRemaining()) {
                channel.write(bytes);
            }
            channel.force(true);
        }
    }

    private static FileAttribute<?>[] mode(Path path, Access access, String ownerOnly) {
        return access == Access.PRIVATE && isUnix(path)
                ? new FileAttribute<?>[] {
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(ownerOnly))
                }
                : new FileAttribute<?>[0];
    }

    private static boolean isUnix(Path path) {
        return path.getFileSystem().supportedFileAttributeViews().contains("unix");
    }
}
