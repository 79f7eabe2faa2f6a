package jorgex.pi.theme.screen;

import java.util.List;
import java.util.stream.Stream;

/** Rows on a grid of cells, painted in tokens, so one screen serves every theme. Rows are cut to the width. */
public record Screen(int width, List<Line> lines) {
    public Screen {
        if (width < 1) {
            throw new IllegalArgumentException("A screen is at least one cell wide, not " + width);
        }
        lines = lines.stream().map(line -> line.cut(width)).toList();
    }

    /** This screen with another under it. */
    public Screen above(Screen next) {
        return new Screen(
                width, Stream.concat(lines.stream(), next.lines.stream()).toList());
    }
}
