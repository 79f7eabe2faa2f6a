package jorgex.pi.health.deep;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import jorgex.pi.agent.PiHome;

/** A directory that was named by mistake, in which every other check would find nothing wrong. */
final class AgentDirectory {
    private static final String CHECK = "agent-directory";

    private AgentDirectory() {}

    static Stream<Finding> examine(Patient patient) {
        PiHome home = patient.home();
        Path directory = home.directory();
        String name = home.environment().abbreviate(directory);
        String remedy = "Check the path. Pi's own is ~/.pi/agent.";
        if (Files.exists(directory) && !Files.isDirectory(directory)) {
            return Stream.of(Finding.of(
                            Severity.ERROR,
                            CHECK,
                            "This is not a directory",
                            name + " is a file, so Pi cannot keep its settings in it.",
                            remedy)
                    .at(directory));
        }
        boolean isParent = Files.notExists(home.settings()) && Files.exists(directory.resolve("agent/settings.json"));
        if (isParent || (home.origin() == PiHome.Origin.CHOSEN && Files.notExists(directory))) {
            String message = name + (isParent ? " has no settings, but its agent/ has." : " does not exist.")
                    + " So there was nothing to check.";
            return Stream.of(Finding.of(Severity.WARNING, CHECK, "This may be the wrong directory", message, remedy)
                    .at(directory));
        }
        return Stream.empty();
    }
}
