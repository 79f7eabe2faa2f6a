package jorgex.pi.lifecycle;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Problem;

/** A permission policy that was kept when it was replaced or removed, by us or by the Node runner. */
public record PolicyBackup(Path path, Instant time) {
    /** Newest first. The time is the directory's, since the Node runner moves the policy in with its own. */
    public static List<PolicyBackup> in(PiHome home) {
        List<PolicyBackup> backups = new ArrayList<>();
        try (Stream<Path> directories = Files.list(home.policyBackups())) {
            for (Path directory : directories.toList()) {
                Path file = directory.resolve("config.json");
                if (Files.isDirectory(directory) && !Files.notExists(file)) {
                    backups.add(new PolicyBackup(
                            file, Files.getLastModifiedTime(directory).toInstant()));
                }
            }
        } catch (NoSuchFileException _) {
            return List.of();
        } catch (IOException failure) {
            String message = home.policyBackups() + " cannot be read: " + FileState.reasonFor(failure) + ".";
            throw new Problem("READ_FAILED", message, "Check that it is a directory of yours.").refusal();
        }
        backups.sort(Comparator.comparing(PolicyBackup::time)
                .thenComparing(PolicyBackup::path)
                .reversed());
        return List.copyOf(backups);
    }
}
