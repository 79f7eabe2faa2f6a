package jorgex.pi.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import jorgex.pi.Sandbox;
import jorgex.pi.console.look.Palette;
import jorgex.pi.scratch.Remembered.Placement;
import jorgex.pi.scratch.RememberedFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MemoryTest {
    private final AtomicInteger failures = new AtomicInteger();
    private Sandbox sandbox;
    private RememberedFile file;
    private Bench bench;
    private ShellModel model;
    private Memory memory;

    @TempDir
    Path scratch;

    @BeforeEach
    void startTheFirstTime() {
        sandbox = new Sandbox(scratch);
        file = RememberedFile.of(sandbox.environment());
        bench = new Bench(sandbox);
        restart();
    }

    @Test
    void choicesOutliveAConsoleThatIsKilled() {
        model.useProject(scratch.resolve("app"));
        model.useAgentDirectory(scratch.resolve("other"));
        model.workspace().getValue().piLocation().set(Optional.of(scratch.resolve("pi")));

        restart();

        assertThat(model.home()).as("a start opens what Pi would").isEqualTo(sandbox.home());
        assertThat(model.projects().getValue().earlier()).containsExactly(scratch.resolve("app"));
        assertThat(model.agentDirectories().getValue().earlier()).containsExactly(scratch.resolve("other"));
        assertThat(bench.workspace().piLocation().get()).contains(scratch.resolve("pi"));
    }

    @Test
    void closingKeepsThePageAndThePlace() {
        Placement place = new Placement(10, 20, 1000, 700, false);
        model.destination().set(Destination.named("sync"));
        memory.saveOnClosing(place);

        restart();

        assertThat(model.destination().get().name()).isEqualTo("sync");
        assertThat(file.read().window()).isEqualTo(place);
    }

    @Test
    void theColoursFollowTheSystemUntilChosen() {
        model.systemPrefers(Palette.LIGHT);
        assertThat(model.palette().get()).isEqualTo(Palette.LIGHT);

        model.switchPalette();
        restart();
        model.systemPrefers(Palette.LIGHT);
        assertThat(model.palette().get()).isEqualTo(Palette.DARK);

        model.choosePalette(Optional.empty());
        assertThat(model.palette().get()).isEqualTo(Palette.LIGHT);
    }

    @Test
    void aVisitToTheDemoLeavesNoTrace() {
        Sandbox demo = new Sandbox(scratch.resolve("demo"));
        model.enterDemo(demo.home());
        model.workspace().getValue().piLocation().set(Optional.of(scratch));
        model.useProject(scratch);
        assertThat(model.home()).isEqualTo(demo.home());
        memory.saveOnClosing(new Placement(0, 0, 900, 600, false));
        bench.finishJobs();

        assertThat(file.read().agentDirectories())
                .containsExactly(sandbox.home().directory());
        assertThat(file.read().piLocation()).isNull();
    }

    @Test
    void aFileThatCannotBeWrittenIsMentionedOnce() {
        file = new RememberedFile(sandbox.write("../plain-file", "").resolve("console.json"));
        restart();

        model.switchPalette();
        model.switchPalette();
        bench.finishJobs();

        assertThat(failures).hasValue(1);
    }

    private void restart() {
        bench.finishJobs();
        bench = new Bench(sandbox);
        model = new ShellModel(bench.workspace(), Destination.named("health"), Palette.DARK, false);
        memory = new Memory(file, file.read(), model);
        memory.saveChoices(failures::incrementAndGet);
    }
}
