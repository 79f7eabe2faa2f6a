package jorgex.pi.branding;

import static jorgex.pi.theme.screen.Cells.tokenAt;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.util.List;
import javax.imageio.ImageIO;
import jorgex.pi.theme.Token;
import jorgex.pi.theme.screen.Line;
import jorgex.pi.theme.screen.Screen;
import org.junit.jupiter.api.Test;

class EyeTest {
    private static final String REMEDY = "%s follows the drawing; run scripts/branding";
    /** Out of 255. Java releases round the edges of a curve a little differently. */
    private static final int ROUNDING = 8;

    @Test
    void theMarksAndOutlinesFollowTheDrawing() throws Exception {
        Artwork artwork = Artwork.read();

        assertThat(artwork.select("/*/@viewBox")).isEqualTo("0 0 %d %d", Eye.WIDTH, Eye.HEIGHT);
        assertThat(artwork.select("count(//*[@fill or @stroke])"))
                .as("nothing is drawn but the parts")
                .isEqualTo(Integer.toString(Eye.Part.values().length));
        assertThat(artwork.texts())
                .hasSize(4)
                .allSatisfy((name, text) ->
                        assertThat(Eye.text(name)).as(REMEDY, name).isEqualTo(text));
    }

    @Test
    void theIconsFollowTheDrawing() throws Exception {
        Artwork artwork = Artwork.read();
        Artwork retouched = new Artwork(artwork.eye().replace("#22D3EE", "#22D3AA"), artwork.tile());

        for (int size : Eye.ICON_SIZES) {
            BufferedImage shipped = ImageIO.read(Eye.icon(size));
            assertThat(List.of(shipped.getWidth(), shipped.getHeight())).containsOnly(size);
            assertThat(difference(shipped, artwork.icon(size))).as(REMEDY, size).isLessThanOrEqualTo(ROUNDING);
            assertThat(difference(shipped, retouched.icon(size))).isGreaterThan(ROUNDING);
        }
    }

    @Test
    void dotsBecomeTheBraillePatternsThatUnicodeNames() {
        Mark mark = new Mark(List.of("#.......##..", "..#.....##.#", "....#...##..", "......#.##.#"));

        assertThat(mark.lines().getFirst().text().codePoints().mapToObj(Character::getName))
                .map(name -> name.replace("BRAILLE PATTERN DOTS-", ""))
                .containsExactly("1", "2", "3", "7", "12345678", "58");
    }

    @Test
    void theIrisTakesTheAccentWhereItHasCellsOfItsOwn() {
        assertThat(Eye.compact().lines()).extracting(Line::width).containsExactly(12, 12, 12);
        assertThat(Eye.large().lines()).extracting(Line::width).hasSize(8).containsOnly(32);

        assertThat(tokenAt(new Screen(32, Eye.large().lines()), 3, 12)).isEqualTo(Token.ACCENT);
        assertThat(tokenAt(new Screen(32, Eye.large().lines()), 3, 5)).isEqualTo(Token.TEXT);
        assertThat(tokenAt(new Screen(12, Eye.compact().lines()), 1, 4)).isEqualTo(Token.TEXT);
    }

    /** The largest in any channel of any pixel. */
    private static int difference(BufferedImage one, BufferedImage other) {
        int largest = 0;
        for (int y = 0; y < one.getHeight(); y++) {
            for (int x = 0; x < one.getWidth(); x++) {
                for (int shift = 0; shift < 32; shift += 8) {
                    int gap = ((one.getRGB(x, y) >>> shift) & 255) - ((other.getRGB(x, y) >>> shift) & 255);
                    largest = Math.max(largest, Math.abs(gap));
                }
            }
        }
        return largest;
    }
}
