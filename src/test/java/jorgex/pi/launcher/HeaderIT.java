package jorgex.pi.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What {@code header} and {@code theme preview} send to a real pseudo-terminal. Escapes are written as ^. */
class HeaderIT {
    private static final String CYAN = "38;2;34;211;238m";
    private static final String WHITE = "38;2;248;250;252m";
    private static final String CURSOR_UP = "\r\\^\\[\\d+A";

    private Shell shell;

    @BeforeEach
    void openShell(@TempDir Path scratch) throws IOException {
        shell = new Shell(scratch);
        shell.export("LAUNCHER", Shell.LAUNCHER);
        shell.export("TERM", "xterm-256color");
        shell.export("COLORTERM", "truecolor");
    }

    @Test
    void theRevealRedrawsInPlaceAndEndsOnTheStaticHeader() throws Exception {
        List<String> frames = List.of(onTerminal(120, 30, "", "header").split("\r\\^\\[11A"));
        String still = onTerminal(120, 30, "JORGEX_PI_MOTION=reduce", "header");

        assertThat(still).contains("█", CYAN).hasLineCount(11);
        assertThat(frames)
                .hasSizeGreaterThan(1)
                .endsWith(still)
                .allSatisfy(frame -> assertThat(frame).hasLineCount(11).doesNotContainPattern("\\^(?!\\[[\\d;]+m)"));
        assertThat(frames.getFirst()).isBlank();
    }

    @ParameterizedTest
    @CsvSource({
        "80, 30, CI=1, header, 12",
        "39, 30, JORGEX_PI_MOTION=full, header, 4",
        "80, 12, JORGEX_PI_MOTION=full, header, 12",
        "80, 30, JORGEX_PI_MOTION=full, header --width 100, 11"
    })
    void itStandsStill(int columns, int rows, String variables, String arguments, int lines) throws Exception {
        assertThat(onTerminal(columns, rows, variables, arguments))
                .hasLineCount(lines)
                .doesNotContainPattern(CURSOR_UP);
    }

    @Test
    void noColorRemovesColourOnly() throws Exception {
        assertThat(onTerminal(80, 30, "NO_COLOR=1", "header"))
                .contains("^[1mJorgeX Pi")
                .containsPattern(CURSOR_UP)
                .doesNotContain("38;");
    }

    @Test
    void aDumbTerminalGetsNoEscapes() throws Exception {
        assertThat(onTerminal(80, 30, "TERM=dumb", "header")).hasLineCount(12).doesNotContain("^");
    }

    @Test
    void theHeadersTextKeepsTheTerminalsColourUntilAThemeIsSelected() throws Exception {
        assertThat(onTerminal(80, 30, "CI=1", "header")).contains(CYAN).doesNotContain(WHITE);

        assertThat(shell.run(Shell.LAUNCHER, "sync").exit()).isZero();
        assertThat(onTerminal(80, 30, "CI=1", "header")).contains(CYAN, WHITE);
    }

    @Test
    void thePreviewFillsTheTerminalInTheColoursThatItHas() throws Exception {
        assertThat(onTerminal(57, 30, "", "theme preview")).contains(CYAN + "─".repeat(57) + "^[0m");
        assertThat(onTerminal(57, 30, "COLORTERM=", "theme preview"))
                .isEqualTo(onTerminal(57, 30, "", "theme preview --256-colours"))
                .contains("38;5;45m")
                .doesNotContain("8;2;");
    }

    private String onTerminal(int columns, int rows, String variables, String arguments) throws Exception {
        String command = "stty cols %d rows %d; %s \"$LAUNCHER\" %s".formatted(columns, rows, variables, arguments);
        Shell.Outcome outcome = OS.MAC.isCurrentOs()
                ? shell.run("script", "-q", "/dev/null", "sh", "-c", command)
                : shell.run("script", "-qc", command, "/dev/null");
        return outcome.out().replace('\033', '^');
    }
}
