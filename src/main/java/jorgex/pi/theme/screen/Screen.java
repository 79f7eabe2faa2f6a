package jorgex.pi.theme.screen;

import java.util.List;
import java.util.stream.Stream;
import jorgex.pi.theme.Token;
import org.jspecify.annotations.Nullable;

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

    /** What covers a cell, counted from zero; null where nothing does. */
    public @Nullable Glyph glyphAt(int row, int column) {
        if (row < 0 || row >= lines.size()) {
            return null;
        }
        return lines.get(row).glyphs().stream()
                .filter(glyph -> glyph.column() <= column && column < glyph.end())
                .findFirst()
                .orElse(null);
    }

    /** The token that shows in a cell; null for the terminal's own colours. */
    public @Nullable Token tokenAt(int row, int column) {
        Glyph glyph = glyphAt(row, column);
        return glyph == null ? null : glyph.token();
    }
}
