package jorgex.pi.console.parts;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import jorgex.pi.Sandbox;
import jorgex.pi.agent.Environment;
import jorgex.pi.agent.Problem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShortPathsTest {
    @Test
    void shortensOnlyPathsUnderTheHomeAndNoCommand(@TempDir Path scratch) {
        Environment environment = new Sandbox(scratch).home().environment();
        Path file = environment.home().resolve("models.json");
        String others = " is not /copy" + file + " or " + environment.home() + "-old.";
        String command = "Run: cat " + file;

        assertThat(ShortPaths.in(new Problem("CODE", file + others, command), environment))
                .isEqualTo(new Problem("CODE", Path.of("~", "models.json") + others, command));
    }
}
