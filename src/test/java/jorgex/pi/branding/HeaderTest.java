package jorgex.pi.branding;

import static jorgex.pi.theme.screen.Cells.tokenAt;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import jorgex.pi.agent.Environment;
import jorgex.pi.branding.HeaderFacts.Status;
import jorgex.pi.theme.Token;
import jorgex.pi.theme.screen.Line;
import jorgex.pi.theme.screen.Ruler;
import jorgex.pi.theme.screen.Screen;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeaderTest {
    static final Header HEADER = new Header(new HeaderFacts("1.11.0", "0.8.29", 13, 1, "orchard", Status.REGISTERED));

    @Test
    void narrow() {
        assertThat(text(HEADER.at(39))).hasSize(4).endsWith("JorgeX Pi · Pi 1.11.0");
    }

    @Test
    void medium() {
        assertThat(text(HEADER.at(40)))
                .isEqualTo(text(HEADER.at(99)))
                .hasSize(12)
                .endsWith(
                        "",
                        "JorgeX Pi",
                        "Pi        1.11.0",
                        "Package   0.8.29",
                        "Agents    13 runnable",
                        "Skills    1 packaged",
                        "Workspace orchard",
                        "Status    package registered",
                        "Restore   /jorgex:header builtin");
    }

    @Test
    void wide() {
        List<String> lines = text(HEADER.at(100));

        assertThat(lines)
                .hasSize(11)
                .endsWith(
                        "",
                        "Pi 1.11.0 · package 0.8.29 · 13 runnable agents · 1 packaged skill",
                        "package registered · workspace orchard · /jorgex:header builtin");
        assertThat(lines.subList(0, 7)).map(line -> line.substring(38)).isEqualTo(Wordmark.ROWS);
        assertThat(lines.get(7).substring(38)).isEqualTo("JorgeX Pi");
        assertThat(tokenAt(HEADER.at(100), 10, 0)).isEqualTo(Token.SUCCESS);
    }

    @Test
    void unknownValuesSaySo() {
        Screen screen = new Header(new HeaderFacts(null, null, null, null, "w", Status.NOT_REGISTERED)).at(100);

        assertThat(text(screen))
                .contains("Pi unknown · package unknown · runnable agents unknown · packaged skills unknown");
        assertThat(tokenAt(screen, 10, 0)).isEqualTo(Token.WARNING);
    }

    @Property(seed = "1", tries = 12)
    void noLineIsEverWiderThanTheTerminal(@ForAll Random random, @ForAll Status status) {
        Header header =
                new Header(new HeaderFacts(Ruler.awkwardText(random), null, 13, 17, Ruler.awkwardText(random), status));

        for (int width = 1; width <= 160; width++) {
            for (String line : text(header.at(width, Duration.ofMillis(random.nextInt(1600))))) {
                assertThat(Ruler.cells(line)).as(line).isLessThanOrEqualTo(width);
                assertThat(line).doesNotContainPattern("[\\p{Cc}\u202E]");
            }
        }
    }

    @Test
    void theRevealOnlyAddsToEachRowAndEndsAtRest() {
        List<String> before = text(HEADER.at(120, Duration.ZERO));
        assertThat(before).hasSize(11).containsOnly("");

        for (int frame = 1; frame <= 20; frame++) {
            assertThat(before).isNotEqualTo(text(HEADER.at(120)));
            List<String> after = text(HEADER.at(120, Reveal.FRAME.multipliedBy(frame)));
            assertThat(after).zipSatisfy(before, (now, then) -> assertThat(now).startsWith(then));
            before = after;
        }
        assertThat(before).isEqualTo(text(HEADER.at(120)));
    }

    @Test
    void lowerRowsWaitTheirTurn() {
        Line row = Line.plain("x".repeat(100));

        assertThat(Reveal.frame(new Screen(100, List.of(row, row, row, row)), Duration.ofMillis(100))
                        .lines())
                .extracting(Line::width)
                .containsExactly(13, 7, 0, 0);
    }

    @Test
    void theNarrowLayoutNeverMoves() {
        assertThat(HEADER.at(39, Duration.ZERO)).isEqualTo(HEADER.at(39));
    }

    @ParameterizedTest
    @CsvSource({
        "'', '', xterm, true",
        "reduce, '', xterm, false",
        "'', 1, xterm, false",
        "'', '', dumb, false",
        "full, 1, dumb, true",
        "other, 1, xterm, false"
    })
    void theEnvironmentDecidesOnMotion(String motion, String ci, String term, boolean wanted) {
        Map<String, String> variables = Map.of("JORGEX_PI_MOTION", motion, "CI", ci, "TERM", term);

        assertThat(Reveal.isWanted(new Environment(variables, Path.of("/"), "/")))
                .isEqualTo(wanted);
    }

    private static List<String> text(Screen screen) {
        return screen.lines().stream().map(Line::text).toList();
    }
}
