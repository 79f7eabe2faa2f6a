package jorgex.pi.scratch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.Problem;
import jorgex.pi.agent.Refusal;

/** A private, temporary directory. Closing deletes it, and follows no link. */
public record ScratchDirectory(Path root) implements AutoCloseable {
    public static ScratchDirectory create(String purpose) {
        try {
            return new ScratchDirectory(
                    Files.createTempDirectory("jorgex-pi-" + purpose + "-").toRealPath());
        } catch (IOException failure) {
            throw refusal(failure);
        }
    }

    public Path write(String name, String text) {
        Path file = root.resolve(name);
        try {
            Files.createDirectories(file.resolveSibling(""));
            return Files.writeString(file, text);
        } catch (IOException failure) {
            throw refusal(failure);
        }
    }

    @Override
    public void close() {
        try (Stream<Path> tree = Files.walk(root)) {
            for (Path path : tree.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        } catch (IOException failure) {
            throw refusal(failure);
        }
    }

    private static Refusal refusal(IOException failure) {
        return new Problem(
                        "WRITE_FAILED",
                        "A scratch file cannot be changed: " + FileState.reasonFor(failure) + ".",
                        "Check that the disk has room, and that you may write there.")
                .refusal();
    }
}
