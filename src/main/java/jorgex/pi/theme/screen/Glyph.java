package jorgex.pi.theme.screen;

import jorgex.pi.theme.Token;
import org.jspecify.annotations.Nullable;

/** One character as a reader sees it, with its accents, and the one or two cells that it takes. */
public record Glyph(String text, int column, int width, Style style) {
    public boolean isSpace() {
        return text.equals(" ");
    }

    /** The token that shows here: the text's, or in a gap the background's. Null for the terminal's own colours. */
    public @Nullable Token token() {
        return isSpace() && style.background() != null ? style.background() : style.foreground();
    }

    int end() {
        return column + width;
    }
}
