package jorgex.pi.theme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ColourTest {
    @ParameterizedTest
    @CsvSource({
        "#0aF, #00aaff",
        "oklch(62.8% 0.2577 29.23), #ff0000",
        "oklch(1 0.3 120deg), #ffffff",
        "okhsl(29.234 100% 56.81%), #ff0000",
        "okhsl(0 0 0.5), #777777"
    })
    void notationsComeToRgb(String text, String hex) {
        assertThat(((Rgb) Notation.parse(text)).hex()).isEqualTo(hex);
    }

    @Test
    void contrastIsWcags() {
        assertThat(Rgb.of(0).contrast(Rgb.of(0xffffff))).isCloseTo(21, within(1e-9));
        assertThat(Rgb.of(0xffffff).contrast(Rgb.of(0x767676))).isCloseTo(4.54, within(0.005));
    }

    @Test
    void aNumberedColourIsItsOwnApproximation() {
        assertThat(IntStream.range(16, 256).mapToObj(Colour.Indexed::new))
                .allMatch(colour -> colour.rgb().approximated().equals(colour));
    }

    @Test
    void theTerminalSuppliesDefaultsAndMayLackTrueColour() {
        Theme theme = new Sample("x")
                .edited("colors.text=''; colors.selectedBg=''; colors.accent='#22d3ee'")
                .read();
        Terminal terminal = Terminal.LIGHT;

        assertThat(terminal.rgb(theme, Token.TEXT)).isEqualTo(terminal.foreground());
        assertThat(terminal.rgb(theme, Token.SELECTED_BG)).isEqualTo(terminal.background());
        assertThat(terminal.rgb(theme, Token.ACCENT).hex()).isEqualTo("#22d3ee");
        assertThat(terminal.withTrueColour(false).rgb(theme, Token.ACCENT).hex())
                .isEqualTo("#00d7ff");
    }

    @Test
    void textIsMeasuredOnWhatIsBehindIt() {
        Theme theme = new Sample("x")
                .edited("colors.userMessageBg='#f0f0f0'; colors.border='#777777'; colors.dim='#777777'")
                .read();
        List<Contrast> pairs = Contrast.of(theme, Terminal.DARK);

        assertThat(pairs.getFirst()).isEqualTo(new Contrast(Token.USER_MESSAGE_TEXT, Token.USER_MESSAGE_BG, 1));
        assertThat(pairs)
                .filteredOn(pair -> !pair.isEnough())
                .extracting(Contrast::foreground)
                .containsOnly(Token.USER_MESSAGE_TEXT, Token.DIM);
        assertThat(pairs.stream().flatMap(pair -> Stream.of(pair.foreground(), pair.background())))
                .contains(Token.values());
    }
}
