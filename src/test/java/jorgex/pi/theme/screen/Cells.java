package jorgex.pi.theme.screen;

import jorgex.pi.theme.Token;

public final class Cells {
    private Cells() {}

    /** The token that shows in a cell, counted from zero; null for the terminal's own colours. */
    public static Token tokenAt(Screen screen, int row, int column) {
        return screen.lines().get(row).glyphs().stream()
                .filter(glyph -> glyph.column() <= column && column < glyph.end())
                .findFirst()
                .map(Glyph::token)
                .orElse(null);
    }
}
