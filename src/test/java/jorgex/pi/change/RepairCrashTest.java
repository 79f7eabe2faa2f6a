package jorgex.pi.change;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import jorgex.pi.Sandbox;
import jorgex.pi.agent.FileMode;
import jorgex.pi.agent.Refusal;
import jorgex.pi.agent.Tree;
import jorgex.pi.health.deep.Fix;
import jorgex.pi.lifecycle.Lifecycle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Kills each kind of repair at each of its steps. The fault is then there or gone, and the history agrees. */
class RepairCrashTest {
    @TempDir
    Path scratch;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            settings-unreadable | settings.json                     | {"a": 1,}
            settings-unreadable | ../project/.pi/settings.json      | {"a": 1,}
            lock-dead           | auth.json.lock                    | 1234
            receipt-damaged     | jorgex-pi/sol-lifecycle.v1.json   | []
            secret-exposed      | auth.json                         | {"a": {}}
            """)
    void aKilledRepairCanBeRunAgainAndUndone(String check, String file, String text) throws IOException {
        Files.setPosixFilePermissions(scratch, PosixFilePermissions.fromString("rwxr-xr-x"));
        int step = 0;
        for (boolean struck = true; struck; ) {
            Sandbox home = new Sandbox(scratch.resolve("step" + ++step));
            Files.setPosixFilePermissions(home.write(file, text), PosixFilePermissions.fromString("rw-r--r--"));
            FaultyDisk disk = new FaultyDisk(FaultyDisk.Fault.KILL, step);
            kill(home, disk, new Fix(check, Sandbox.PRODUCT, null, Clock.systemUTC()));
            struck = disk.struck();

            if (finds(home, check)) {
                home.succeed("fix", check);
            }
            assertThat(finds(home, check)).as("after a kill at step %d", step).isFalse();
            assertThat(History.in(home.home()).entries()).hasSize(1);
            assertThat(Tree.leavesOf(home.path("..")))
                    .noneMatch(leaf -> leaf.path().toString().endsWith(".tmp"));
            home.succeed("undo");
            assertThat(home.read(file)).isEqualTo(text);
            assertThat(FileMode.of(home.path(file))).isEqualTo("rw-r--r--");
        }
        assertThat(step).isGreaterThan(8);
    }

    @Test
    void anInterruptedSyncIsFoundAndTakenBack() throws IOException {
        for (int step = 1; ; step++) {
            Sandbox home = new Sandbox(scratch.resolve("step" + step));
            home.write("settings.json", "{}");
            kill(home, new FaultyDisk(FaultyDisk.Fault.KILL, step), new Lifecycle(Sandbox.PRODUCT).sync(false));
            if (!home.read("settings.json").equals("{}")) {
                home.succeed("fix", "change-interrupted");
                assertThat(home.allFiles()).isEqualTo(Map.of("settings.json", "{}"));
                return;
            }
        }
    }

    @Test
    void takingBackAKilledRepairDeletesItsCopyOfAFileElsewhere() throws IOException {
        for (int step = 1; ; step++) {
            Sandbox home = new Sandbox(scratch.resolve("step" + step));
            Path file = home.write("../project/.pi/settings.json", "{\"a\": 1,}");
            Fix fix = new Fix("settings-unreadable", Sandbox.PRODUCT, null, Clock.systemUTC());
            kill(home, new FaultyDisk(FaultyDisk.Fault.KILL, step), fix);
            if (Recovery.neededIn(home.home()).journal() != null) {
                home.succeed("sync");
                assertThat(Tree.childrenOf(file.getParent())).containsExactly(file);
                return;
            }
        }
    }

    private static void kill(Sandbox home, FaultyDisk disk, Planner planner) throws IOException {
        try {
            new Committer(home.home(), Clock.systemUTC(), FaultyDisk.of(disk)).apply(planner);
        } catch (Refusal refusal) {
            assertThat(disk.struck()).as(refusal.getMessage()).isTrue();
        }
        // Ten seconds later, these would be taken over.
        for (String file : List.of("settings.json", "models.json", "../project/.pi/settings.json")) {
            Files.deleteIfExists(home.path(file + ".lock"));
        }
    }

    private static boolean finds(Sandbox home, String check) {
        return home.run("check", "--json").json().findValuesAsString("check").contains(check);
    }
}
