package jorgex.pi.scratch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Comparator;
import java.util.stream.Stream;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.Problem;
import jorgex.pi.agent.Refusal;

/** A private directory of our own. Closing deletes it, and follows no link. */
public record ScratchDirectory(Path root) implements AutoCloseable {
    public static ScratchDirectory create(String purpose) {
        return new ScratchDirectory(attempt(
                Path.of(System.getProperty("java.io.tmpdir")),
                () -> Files.createTempDirectory("jorgex-pi-" + purpose + "-").toRealPath()));
    }

    /** One that is meant to stay. Nothing may be there yet. */
    public static ScratchDirectory createAt(Path root) {
        return new ScratchDirectory(attempt(root, () -> {
            Files.createDirectories(root.resolveSibling(""));
            return Files.createDirectory(
                            root, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")))
                    .toRealPath();
        }));
    }

    public Path write(String name, String text) {
        return put(
                name,
                file -> Files.setPosixFilePermissions(
                        Files.writeString(file, text), PosixFilePermissions.fromString("rw-------")));
    }

    public Path writeProgram(String name, String text) {
        return put(
                name,
                file -> Files.setPosixFilePermissions(
                        Files.writeString(file, text), PosixFilePermissions.fromString("rwx------")));
    }

    public Path copy(String name, Path source) {
        return put(name, file -> Files.copy(source, file));
    }

    public Path link(String name, Path target) {
        return put(name, file -> Files.createSymbolicLink(file, target));
    }

    public Path makeDirectory(String name) {
        return put(name, Files::createDirectories);
    }

    private interface Maker {
        Path make(Path file) throws IOException;
    }

    private interface Step {
        Path run() throws IOException;
    }

    private Path put(String name, Maker maker) {
        Path file = root.resolve(name);
        return attempt(file, () -> {
            Files.createDirectories(file.resolveSibling(""));
            return maker.make(file);
        });
    }

    private static Path attempt(Path file, Step step) {
        try {
            return step.run();
        } catch (IOException failure) {
            throw refusal(file, failure);
        }
    }

    @Override
    public void close() {
        try (Stream<Path> tree = Files.walk(root)) {
            for (Path path : tree.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        } catch (IOException failure) {
            throw refusal(root, failure);
        }
    }

    static Refusal refusal(Path file, IOException failure) {
        return new Problem(
                        "WRITE_FAILED",
                        file + " cannot be changed: " + FileState.reasonFor(failure) + ".",
                        "Check that the disk has room, and that you may write there.")
                .refusal();
    }
}
