package jorgex.pi.change;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import jorgex.pi.agent.Problem;

final class LocalDisk implements Disk {
    private static final String OWNERSHIP = "unix:mode,uid,gid";
    private static final int ROOT = 0;

    @Override
    public void create(Path file, String text, Access access) throws IOException {
        fill(FileChannel.open(file, Set.of(CREATE_NEW, WRITE), mode(file, access, "rw-------")), text);
        adopt(file);
    }

    @Override
    public void createLike(Path model, Path file, String text) throws IOException {
        Files.copy(model, file, StandardCopyOption.COPY_ATTRIBUTES);
        if (isUnix(file) && !Files.readAttributes(file, OWNERSHIP).equals(Files.readAttributes(model, OWNERSHIP))) {
            String message = model + " has an owner or group that a replacement of yours could not have.";
            throw new Problem("MANAGED_ELSEWHERE", message, "Give it to yourself and a group of yours, with chown.")
                    .refusal();
        }
        fill(FileChannel.open(file, WRITE, TRUNCATE_EXISTING), text);
    }

    @Override
    public void createDirectory(Path directory, Access access) throws IOException {
        Files.createDirectory(directory, mode(directory, access, "rwx------"));
        adopt(directory);
    }

    @Override
    public void rename(Path from, Path to) throws IOException {
        Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void setMode(Path file, String mode) throws IOException {
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(mode));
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

    /** What root makes in a user's directory becomes that user's, or one run under sudo would lock them out. */
    private static void adopt(Path created) throws IOException {
        if (isUnix(created) && (int) Files.getAttribute(created, "unix:uid", NOFOLLOW_LINKS) == ROOT) {
            Path parent = created.resolveSibling("");
            Object owner = Files.getAttribute(parent, "unix:uid");
            if ((int) owner != ROOT) {
                Files.setAttribute(created, "unix:gid", Files.getAttribute(parent, "unix:gid"), NOFOLLOW_LINKS);
                Files.setAttribute(created, "unix:uid", owner, NOFOLLOW_LINKS);
            }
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
