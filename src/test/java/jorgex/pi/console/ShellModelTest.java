package jorgex.pi.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import jorgex.pi.Sandbox;
import jorgex.pi.agent.PiHome;
import jorgex.pi.console.look.Palette;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShellModelTest {
    @Test
    void theDirectoryAndTheProjectSwitchIndependentlyAndBack(@TempDir Path scratch) {
        Sandbox sandbox = new Sandbox(scratch);
        var model = new ShellModel(new Bench(sandbox).workspace(), Destination.named("health"), Palette.DARK, false);

        model.useProject(scratch.resolve("app"));
        assertThat(model.home().origin()).isEqualTo(PiHome.Origin.VARIABLE);

        model.useAgentDirectory(scratch.resolve("other"));
        assertThat(model.home().project()).isEqualTo(scratch.resolve("app"));

        model.useProject(null);
        assertThat(model.home().directory()).isEqualTo(scratch.resolve("other"));
        assertThat(model.home().origin()).isEqualTo(PiHome.Origin.CHOSEN);

        model.useAgentDirectory(null);
        assertThat(model.home()).isEqualTo(sandbox.home());
    }
}
