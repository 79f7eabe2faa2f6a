package jorgex.pi.theme.screen;

import static jorgex.pi.theme.screen.Cells.tokenAt;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import jorgex.pi.theme.Token;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ScreenTest {
    @Test
    void aClusterIsOneGlyphOfItsTrueWidth() {
        Ruler.clusters()
                .forEach((text, width) ->
                        assertThat(Line.plain(text).glyphs()).containsExactly(new Glyph(text, 0, width, Style.PLAIN)));
    }

    @Test
    void aWideCharacterIsNeverHalved() {
        Line line = Line.plain("a漢字");

        assertThat(List.of(line.cut(2), line.cut(3), line.cut(4), line.cut(5)))
                .extracting(Line::text)
                .containsExactly("a", "a漢", "a漢", "a漢字");
    }

    @Test
    void controlCharactersBecomeText() {
        assertThat(Line.plain("a\033[2J\tb\n").text()).isEqualTo("a\\u001b[2J   b\\u000a");
    }

    @Test
    void wrappingBreaksAtSpacesAndKeepsStyles() {
        Line line = Line.plain("  one ").plus("two three", Token.ACCENT).plus(" unbreakable", Style.PLAIN);

        assertThat(line.wrap(9))
                .containsExactly(
                        Line.plain("  one ").plus("two", Token.ACCENT),
                        Line.of("three", Token.ACCENT),
                        Line.plain("unbreakab"),
                        Line.plain("le"));
    }

    @Property(seed = "1", tries = 300)
    void wrappingFitsAndLosesOnlySpaces(@ForAll Random random, @ForAll @IntRange(min = 2, max = 60) int width) {
        Line line = Line.plain(Ruler.awkwardText(random));
        List<String> rows = line.wrap(width).stream().map(Line::text).toList();

        assertThat(rows).allMatch(row -> Ruler.cells(row) <= width);
        assertThat(String.join("", rows).replace(" ", "")).isEqualTo(line.text().replaceAll("[ \u200B]", ""));
    }

    @Test
    void aCellNamesTheTokenThatShowsInIt() {
        Line panel = Line.of("漢 x", Token.TOOL_TITLE).paddedTo(6).on(Token.TOOL_ERROR_BG);
        Screen screen = new Screen(8, List.of(panel, Line.plain("prose")));

        assertThat(tokenAt(screen, 0, 0)).isEqualTo(tokenAt(screen, 0, 1)).isEqualTo(Token.TOOL_TITLE);
        assertThat(tokenAt(screen, 0, 2)).isEqualTo(tokenAt(screen, 0, 5)).isEqualTo(Token.TOOL_ERROR_BG);
        assertThat(tokenAt(screen, 0, 6)).isNull();
        assertThat(tokenAt(screen, 1, 0)).isNull();
    }

    @Test
    void theSampleFitsAnyWidthAndItsPanelsFillIt() {
        for (int width = 1; width <= 130; width++) {
            for (Line line : SampleSession.at(width).lines()) {
                boolean isPanel =
                        line.spans().stream().anyMatch(span -> span.style().background() != null);
                assertThat(Ruler.cells(line.text())).as(line.text()).isBetween(isPanel ? width : 0, width);
            }
        }
    }

    @Test
    void aNarrowSampleWrapsItsWordsInsteadOfLosingThem() {
        assertThat(wordsAboveTheEditor(SampleSession.at(20))).isEqualTo(wordsAboveTheEditor(SampleSession.at(200)));
    }

    private static String wordsAboveTheEditor(Screen screen) {
        return screen.lines().stream()
                .map(Line::text)
                .takeWhile(text -> !text.contains("Working"))
                .collect(Collectors.joining())
                .replaceAll("[ ─│]", "");
    }
}
