package jorgex.pi.branding;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Random;
import java.util.regex.Pattern;
import jorgex.pi.faults.Controls;
import jorgex.pi.theme.screen.Line;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jline.utils.WCWidth;

class HeaderFuzzTest {
    /** Where the characters lie that steer, join, mark or widen their neighbours. */
    private static final int[] BLOCKS = {
        0, 0x80, 0x300, 0x600, 0x900, 0xE00, 0x1100, 0x2000, 0x2700, 0x4E00, 0xD800, 0xFE00, 0x1F1C0, 0x1F3C0, 0xE0000
    };

    private static final Pattern GRAPHEME = Pattern.compile("\\X");

    @Property(seed = "1")
    void anyWorkspaceNameFitsAnyWidth(@ForAll Random random) {
        StringBuilder name = new StringBuilder();
        random.ints(random.nextInt(60), 0, BLOCKS.length)
                .forEach(block -> name.appendCodePoint(BLOCKS[block] + random.nextInt(0x80)));
        check(name.toString(), 1 + random.nextInt(200), random.nextInt(3000));
    }

    static void check(String name, int width, int millis) {
        Header header = new Header(new HeaderFacts(name, null, 13, 17, name, HeaderFacts.Status.REGISTERED));

        for (Line line : header.at(width, Duration.ofMillis(millis)).lines()) {
            assertThat(line.text()).doesNotContainPattern(Controls.ANY);
            assertThat(cells(line.text())).as(line.text()).isLessThanOrEqualTo(width);
        }
    }

    /** A terminal sees the line whole, and not in the spans that it was cut from. */
    private static int cells(String line) {
        return GRAPHEME.matcher(line)
                .results()
                .mapToInt(grapheme -> Math.max(0, WCWidth.wcwidthForGraphemeCluster(grapheme.group(), 0)))
                .sum();
    }
}
