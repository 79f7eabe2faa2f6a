package jorgex.pi.change;

import static jorgex.pi.Sandbox.MAPPER;
import static jorgex.pi.Sandbox.POLICY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import jorgex.pi.Sandbox;
import jorgex.pi.agent.Refusal;
import jorgex.pi.agent.Sha256;
import jorgex.pi.change.FaultyDisk.Fault;
import jorgex.pi.lifecycle.Lifecycle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Fails the writer at each of its steps in turn, lets the user edit both files, and runs the command again. */
class CrashTest {
    private static final String KEY = "hunter2";
    private static final Lifecycle LIFECYCLE = new Lifecycle(Sandbox.PRODUCT);

    @TempDir
    Path scratch;

    @ParameterizedTest
    @CsvSource({"sync,ONCE", "sync,KILL", "cleanup,ONCE", "cleanup,KILL", "upgrade,ONCE", "upgrade,KILL", "undo 2,KILL"
    })
    void theNextRunReachesTheSameEnd(String command, Fault fault) throws IOException {
        Sandbox undisturbed = homeReadyFor(command);
        undisturbed.succeed(command.split(" "));
        editBothFiles(undisturbed);
        int step = 0;
        for (boolean struck = true; struck; ) {
            Sandbox home = homeReadyFor(command);
            FaultyDisk disk = new FaultyDisk(fault, ++step);
            runOn(disk, home, command);
            struck = disk.struck();
            editBothFiles(home);

            List<String> promised =
                    home.succeed((command + " --dry-run --json").split(" ")).actions();
            assertThat(home.succeed((command + " --json").split(" ")).actions()).isEqualTo(promised);

            assertThat(values(home)).as("after a fault at step %d", step).isEqualTo(values(undisturbed));
            assertThat(home.allFiles().keySet()).noneMatch(name -> name.contains("journal"));
        }
        assertThat(step).as("steps of the writer").isGreaterThan(15);
    }

    @Test
    void aKillDuringRecoveryIsRecoveredFromToo() throws IOException {
        Sandbox undisturbed = homeReadyFor("sync");
        undisturbed.succeed("sync");
        editBothFiles(undisturbed);
        int halfway = firstStepThatLeavesWorkHalfDone();
        boolean struck = true;
        for (int step = 1; struck; step++) {
            Sandbox home = homeReadyFor("sync");
            runOn(new FaultyDisk(Fault.KILL, halfway), home, "sync");
            editBothFiles(home);
            FaultyDisk disk = new FaultyDisk(Fault.KILL, step);
            runOn(disk, home, "sync");
            struck = disk.struck();
            home.succeed("sync");
            assertThat(values(home)).as("after a second kill at step %d", step).isEqualTo(values(undisturbed));
        }
    }

    @Test
    void recoveryClaimsNothingThatTheUserWroteSince() throws IOException {
        Sandbox home = homeReadyFor("sync");
        runOn(new FaultyDisk(Fault.KILL, firstStepThatLeavesWorkHalfDone()), home, "sync");
        String mine = """
                {"providers": {"openai-codex": {"modelOverrides": {"gpt-5.6-sol": {"contextWindow": 872000}}}}}""";
        home.write("models.json", mine);
        home.write(POLICY, "{}");

        assertThat(home.succeed("cleanup", "--dry-run", "--text").out()).contains("was interrupted");
        home.succeed("sync");
        home.succeed("cleanup");

        assertThat(home.read("models.json")).isEqualTo(mine);
        assertThat(home.read(POLICY)).isEqualTo("{}");
        assertThat(home.read("settings.json")).isEqualTo("{\"mine\": 1}");
    }

    @Test
    void aFileThatCanNeverBeReplacedLeavesEverythingAsItWas() throws IOException {
        Sandbox home = homeReadyFor("sync");
        Map<String, String> before = home.allFiles();
        Disk busyModels = FaultyDisk.of((_, step, arguments) -> {
            if (step.getName().equals("rename") && ((Path) arguments[1]).endsWith("models.json")) {
                throw new IOException("Device or resource busy");
            }
            return FaultyDisk.onTheRealDisk(step, arguments);
        });

        assertThatExceptionOfType(Refusal.class)
                .isThrownBy(
                        () -> new Committer(home.home(), Clock.systemUTC(), busyModels).apply(LIFECYCLE.sync(false)))
                .withMessageContaining("models.json")
                .matches(refusal -> !refusal.changed());
        assertThat(home.allFiles()).isEqualTo(before);
    }

    @Test
    void temporaryFilesThatWereTidiedAwayAreNotTakenForFinishedWork() throws IOException {
        Sandbox home = homeReadyFor("sync");
        Map<String, String> before = home.allFiles();
        runOn(new FaultyDisk(Fault.KILL, firstStepThatLeavesWorkHalfDone()), home, "sync");
        for (String name : home.allFiles().keySet()) {
            if (name.endsWith(".tmp")) {
                Files.delete(home.path(name));
            }
        }

        home.succeed("cleanup");

        assertThat(home.allFiles()).isEqualTo(before);
    }

    @Test
    void aRunThatMadeEveryStepStandsThoughAFileOfItIsDeletedLater() throws IOException {
        Sandbox home = homeReadyFor("sync");
        home.succeed("sync");
        Files.move(home.path("jorgex-pi/history/1.json"), home.path("jorgex-pi/history/1.journal.json"));
        Files.delete(home.path("themes/JorgeX.json"));

        assertThat(home.succeed("upgrade").actions()).isEmpty();
        assertThat(home.read("settings.json")).contains("JorgeX");
    }

    private int firstStepThatLeavesWorkHalfDone() throws IOException {
        for (int step = 1; ; step++) {
            Sandbox home = homeReadyFor("sync");
            runOn(new FaultyDisk(Fault.KILL, step), home, "sync");
            if (home.read("settings.json").contains("JorgeX")) {
                assertThat(home.read("models.json")).doesNotContain("872000");
                return step;
            }
        }
    }

    private Sandbox homeReadyFor(String command) throws IOException {
        Sandbox home = new Sandbox(Files.createTempDirectory(scratch, ""));
        home.write("settings.json", "{\"mine\": 1}");
        home.write("models.json", "{\"providers\": {\"local\": {\"apiKey\": \"" + KEY + "\"}}}");
        switch (command) {
            case "cleanup" -> home.succeed("sync");
            case "undo 2" -> List.of("sync", "cleanup").forEach(home::succeed);
            case "upgrade" -> {
                home.write(POLICY, "{}");
                home.write("jorgex-pi/permissions-lifecycle.v1.json", """
                        {"schemaVersion": 1, "initialized": true, "owned": {"configSha256": "%s"}}
                        """.formatted(Sha256.of("{}")));
            }
            default -> {}
        }
        return home;
    }

    private static void runOn(FaultyDisk disk, Sandbox home, String command) throws IOException {
        Planner planner = switch (command) {
            case "sync" -> LIFECYCLE.sync(false);
            case "cleanup" -> LIFECYCLE.cleanup();
            case "upgrade" -> LIFECYCLE.upgrade();
            default -> LIFECYCLE.undo(2, null);
        };
        Map<String, JsonNode> before = lasting(home);
        try {
            new Committer(home.home(), Clock.systemUTC(), FaultyDisk.of(disk)).apply(planner);
        } catch (Refusal refusal) {
            assertThat(refusal.changed() || lasting(home).equals(before))
                    .as("a change is owned up to")
                    .isTrue();
        }
        assertThat(command.equals("upgrade") && home.read(POLICY) == null)
                .as("no policy on disk")
                .isFalse();
        // Stands for the ten seconds after which a lock may be taken over.
        Files.deleteIfExists(home.path("settings.json.lock"));
        Files.deleteIfExists(home.path("models.json.lock"));
    }

    private static void editBothFiles(Sandbox home) {
        for (String name : List.of("settings.json", "models.json")) {
            home.write(
                    name,
                    ((ObjectNode) MAPPER.readTree(home.read(name)))
                            .put("later", 2)
                            .toPrettyString());
        }
    }

    private static Map<String, JsonNode> lasting(Sandbox home) {
        Map<String, JsonNode> values = new TreeMap<>();
        home.files().forEach((name, text) -> {
            if (!name.endsWith(".tmp")) {
                values.put(name, MAPPER.readTree(text));
            }
        });
        return values;
    }

    /** Temporary files are not left out, so one that survives is a difference. */
    private static Map<String, JsonNode> values(Sandbox home) {
        Map<String, JsonNode> values = new TreeMap<>();
        home.files().forEach((name, text) -> values.put(name, MAPPER.readTree(text)));
        return values;
    }
}
