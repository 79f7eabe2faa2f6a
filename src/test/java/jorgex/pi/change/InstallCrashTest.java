package jorgex.pi.change;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import jorgex.pi.Sandbox;
import jorgex.pi.agent.Refusal;
import jorgex.pi.lifecycle.Lifecycle;
import jorgex.pi.lifecycle.bundle.Companion;
import jorgex.pi.lifecycle.bundle.PiPackage;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Kills an install and an uninstall at their steps. Pi could start on what is left, and the next run finishes. */
class InstallCrashTest {
    /** Most steps are the same for each of sixty files, so only every few of those are tried. */
    private static final int STRIDE = 7;

    @TempDir
    Path scratch;

    @ParameterizedTest
    @ValueSource(strings = {"install", "uninstall"})
    void noStepLeavesABadState(String command) throws IOException {
        Sandbox undisturbed = homeReadyFor(command);
        List<String> steps = new ArrayList<>();
        run(command, undisturbed, FaultyDisk.of((_, step, arguments) -> {
            steps.add(
                    step.getName().equals("create")
                                    || Arrays.toString(arguments).matches(".*(packages/jorgex-pi/.*|\\.tmp]$)")
                            ? ""
                            : step.getName());
            return FaultyDisk.onTheRealDisk(step, arguments);
        }));
        edit(undisturbed);
        assertThat(steps).hasSizeGreaterThan(80);

        for (int step = 1; step <= steps.size(); step++) {
            if (step % STRIDE == 0 || !steps.get(step - 1).isEmpty()) {
                Sandbox home = homeReadyFor(command);
                run(command, home, FaultyDisk.of(new FaultyDisk(FaultyDisk.Fault.KILL, step)));
                if (home.read("settings.json").contains("./packages/jorgex-pi")) {
                    assertThat(home.files().keySet())
                            .as("listed at step %d", step)
                            .filteredOn(name -> name.matches("(packages/.*|.*guard.ts)(?<!tmp)"))
                            .hasSize(placedFiles());
                }
                edit(home);
                home.succeed(command);
                assertThat(values(home)).as("after a kill at step %d", step).isEqualTo(values(undisturbed));
            }
        }
    }

    private int placedFiles() {
        return new PiPackage(Sandbox.PRODUCT, new Sandbox(scratch).home())
                .files(scratch, null)
                .size();
    }

    private Sandbox homeReadyFor(String command) throws IOException {
        Sandbox home = new Sandbox(Files.createTempDirectory(scratch, "")).fetched(Companion.values());
        home.write("settings.json", "{\"packages\": [\"npm:mine\"]}");
        if (command.equals("uninstall")) {
            home.succeed("install");
        }
        return home;
    }

    private static void run(String command, Sandbox home, Disk disk) throws IOException {
        Lifecycle lifecycle = new Lifecycle(Sandbox.PRODUCT);
        try {
            new Committer(home.home(), Clock.systemUTC(), disk)
                    .apply(command.equals("install") ? lifecycle.install(null, false, false) : lifecycle.uninstall());
        } catch (Refusal _) {
            // Stands for the ten seconds after which a lock may be taken over.
            Files.deleteIfExists(home.path("settings.json.lock"));
            Files.deleteIfExists(home.path("models.json.lock"));
        }
    }

    /** As {@code pi install} would: the whole file again, with the items moved. */
    private static void edit(Sandbox home) {
        JsonNode settings = Sandbox.MAPPER.readTree(home.read("settings.json"));
        settings.withArrayProperty("packages").insert(0, "npm:later");
        home.write("settings.json", settings.toPrettyString());
    }

    private static Map<String, Object> values(Sandbox home) {
        Map<String, Object> values = new TreeMap<>(home.files());
        values.put("settings.json", Sandbox.MAPPER.readTree(home.read("settings.json")));
        return values;
    }
}
