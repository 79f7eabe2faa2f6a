package jorgex.pi.scenario;

import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import jorgex.pi.Sandbox;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Plays the stories in {@code src/test/resources/scenarios}. A line that starts with {@code #} titles a story, which
 * has a scratch home of its own. Each other line is one of the {@link Steps}, and lines that start with {@code |} are
 * the text that goes with the step above them.
 */
class ScenarioTest {
    @TempDir
    Path scratch;

    @TestFactory
    List<DynamicNode> stories() throws IOException {
        // Each story's own directory is private, until it says otherwise.
        Files.setPosixFilePermissions(scratch, PosixFilePermissions.fromString("rwxr-xr-x"));
        List<DynamicNode> files = new ArrayList<>();
        try (Stream<Path> paths = Files.list(Path.of("src/test/resources/scenarios"))) {
            for (Path file : paths.sorted().toList()) {
                Stream<DynamicNode> stories = Stream.of(Files.readString(file).split("(?m)^# "))
                        .skip(1)
                        .map(story -> dynamicTest(story.lines().findFirst().orElseThrow(), () -> play(story)));
                files.add(dynamicContainer(file.getFileName().toString(), stories));
            }
        }
        return files;
    }

    private void play(String story) throws IOException {
        Steps steps =
                new Steps(new Sandbox(Files.createTempDirectory(scratch, "").toRealPath()));
        List<String> lines = List.of(story.strip().split("\n+(?![|\n])"));
        for (String step : lines.subList(1, lines.size())) {
            try {
                steps.take(step);
            } catch (AssertionError failure) {
                throw new AssertionError(lines.getFirst() + "\nat: " + step + "\n" + failure.getMessage(), failure);
            }
        }
    }
}
