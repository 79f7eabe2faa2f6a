package jorgex.pi.theme.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import jorgex.pi.theme.Theme;
import jorgex.pi.theme.Token;
import jorgex.pi.theme.screen.Ansi.Depth;
import jorgex.pi.theme.screen.Style.Emphasis;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnsiTest {
    private static final Theme THEME = Theme.parse(Path.of("partial.json"), """
            {"name": "partial", "colors": {"accent": "#22d3ee", "selectedBg": 17, "text": ""}}
            """);
    private static final Line LINE = Line.of(
                    "a", Style.of(Token.ACCENT).with(Emphasis.INVERSE).with(Emphasis.BOLD))
            .on(Token.SELECTED_BG)
            .plus("b", Token.TEXT)
            .plus("c", Style.PLAIN.with(Emphasis.UNDERLINE).with(Emphasis.ITALIC));

    @ParameterizedTest
    @CsvSource({
        "TRUE_COLOUR, ^[1;7;38;2;34;211;238;48;5;17ma^[0mb^[3;4mc^[0m",
        "INDEXED, ^[1;7;38;5;45;48;5;17ma^[0mb^[3;4mc^[0m",
        "MONOCHROME, ^[1;7ma^[0mb^[3;4mc^[0m",
        "PLAIN, abc"
    })
    void eachDepthSendsWhatItHas(Depth depth, String expected) {
        assertThat(new Ansi(THEME::colour, depth).paint(LINE).replace('\033', '^'))
                .isEqualTo(expected);
    }
}
