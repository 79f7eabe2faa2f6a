package jorgex.pi.json;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;

class LinesTest {
    @Property(seed = "1", tries = 300)
    void aPlaceIsCountedAsAnEditorCountsIt(
            @ForAll @Chars({'a', 'é', 'E', '\n', 'N'}) @StringLength(max = 30) String sketch, @ForAll boolean marked) {
        String bare = sketch.replace("E", "🙂").replace("N", "\r\n");
        Lines lines = new Lines((marked ? "\uFEFF" : "") + bare);
        int offset = marked ? 1 : 0;
        int line = 1;
        int column = 1;
        for (int letter : sketch.codePoints().toArray()) {
            assertThat(lines.positionOf(offset)).isEqualTo(new Position(line, column));
            assertThat(lines.offsetOf(new Position(line, column))).isEqualTo(offset);
            boolean breaks = letter == '\n' || letter == 'N';
            offset += letter == 'E' || letter == 'N' ? 2 : 1;
            line += breaks ? 1 : 0;
            column = breaks ? 1 : column + 1;
        }
    }
}
