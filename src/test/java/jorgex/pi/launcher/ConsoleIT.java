package jorgex.pi.launcher;

import static jorgex.pi.launcher.Shell.DIST;
import static jorgex.pi.launcher.Shell.LAUNCHER;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import jorgex.pi.launcher.Shell.Outcome;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The console as it is shipped, where JavaFX runs as modules, with no display. */
class ConsoleIT {
    /** The dark palette's accent, which fills the button of a page that has loaded. */
    private static final int ACCENT = 0xFF22D3EE;

    private Shell shell;

    @BeforeEach
    void openShell(@TempDir Path scratch) throws IOException {
        shell = new Shell(scratch);
    }

    @ParameterizedTest
    @ValueSource(strings = {"health", "sync"})
    void picturesALoadedPageQuietlyAndWritesNothingElse(String page) throws Exception {
        Path agent = Files.createDirectory(shell.directory().resolve("agent"));

        Outcome outcome = shell.run(
                LAUNCHER,
                "console",
                "--agent-dir",
                agent,
                "--page",
                page,
                "--size",
                "1000x700",
                "--screenshot",
                "a.png");

        assertThat(outcome).isEqualTo(new Outcome(0, "", ""));
        BufferedImage picture = ImageIO.read(shell.directory().resolve("a.png").toFile());
        assertThat(new int[] {picture.getWidth(), picture.getHeight()}).containsExactly(1000, 700);
        int[] pixels = picture.getRGB(0, 0, 1000, 700, null, 0, 1000);
        assertThat(Arrays.stream(pixels).filter(pixel -> pixel == ACCENT).count())
                .isGreaterThan(2000);
        assertThat(agent).isEmptyDirectory();
    }

    @Test
    void picturesThePiThatTheUserPointedTo() throws Exception {
        Path configuration = shell.directory().resolve("config");
        shell.export("XDG_CONFIG_HOME", configuration);
        Path pi = Files.createDirectory(shell.directory().resolve("pi"));
        Files.writeString(
                pi.resolve("package.json"), "{\"name\": \"@earendil-works/pi-coding-agent\", \"version\": \"1.11.0\"}");
        shell.run(LAUNCHER, "console", "--screenshot", "unaware.png");
        Files.writeString(
                Files.createDirectories(configuration.resolve("jorgex-pi")).resolve("console.v1.json"),
                "{\"schemaVersion\": 1, \"piLocation\": \"" + pi + "\"}");

        shell.run(LAUNCHER, "console", "--screenshot", "aware.png");

        assertThat(Files.mismatch(
                        shell.directory().resolve("unaware.png"),
                        shell.directory().resolve("aware.png")))
                .isNotNegative();
    }

    @Test
    void leavesNeitherTheDemoNorCopiesOfFontsBehind() throws Exception {
        Path temporary = Files.createDirectory(shell.directory().resolve("tmp"));

        // The launcher takes no Java options, so this goes round it to move the temporary directory.
        Outcome outcome = shell.run(
                DIST.resolve("runtime/bin/java"),
                "@" + DIST.resolve("conf/console.options"),
                "-Djava.io.tmpdir=" + temporary,
                "-Djorgex.root=" + DIST,
                "-cp",
                DIST.resolve("lib/jorgex-pi.jar"),
                "jorgex.pi.cli.Main",
                "console",
                "--demo",
                "--screenshot",
                "a.png");

        assertThat(outcome).isEqualTo(new Outcome(0, "", ""));
        assertThat(temporary).isEmptyDirectory();
    }

    @Test
    void saysWhenThePictureCannotBeSaved() throws Exception {
        Outcome outcome = shell.run(LAUNCHER, "console", "--demo", "--screenshot", "absent/a.png");

        assertThat(outcome.exit()).isEqualTo(1);
        assertThat(outcome.err())
                .startsWith("Cannot write")
                .contains("absent/a.png")
                .hasLineCount(1);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void printsTheHealthReportWhereNoWindowCanOpen() throws Exception {
        Outcome doctor = shell.run(LAUNCHER, "doctor", "--text");

        Outcome outcome = shell.run(LAUNCHER, "console");

        assertThat(outcome.exit()).isEqualTo(doctor.exit());
        assertThat(outcome.out()).contains("Engram").startsWith(doctor.out());
        assertThat(outcome.err()).contains("DISPLAY").hasLineCount(1);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void theDemoGoesByTheDisplayOfTheProcess() throws Exception {
        shell.export("DISPLAY", "no display");

        assertThat(shell.run(LAUNCHER, "console", "--demo").err())
                .doesNotContain("is not set")
                .startsWith("No window can open")
                .hasLineCount(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--page nowhere",
                "--size 899x600",
                "--size 9999x9999",
                "--size big",
                "--demo --project .",
                "--light --dark"
            })
    void refusesBadUsage(String options) throws Exception {
        Outcome outcome = shell.run(Stream.concat(Stream.of(LAUNCHER, "console"), Stream.of(options.split(" ")))
                .toArray());

        assertThat(outcome.exit()).isEqualTo(2);
        assertThat(outcome.onlyRecord().at("/error/code").asString()).isEqualTo("USAGE");
    }
}
