package jorgex.pi.console.appearance.terminal;

import java.util.Map;
import javafx.scene.paint.Color;
import jorgex.pi.theme.Token;
import jorgex.pi.theme.screen.Style;
import org.jspecify.annotations.Nullable;

/** What a terminal shows for each token of one theme. A token with no entry takes the terminal's own colour. */
public record Inks(Color ground, Color text, Map<Token, Color> tokens) {
    public Color foreground(Style style) {
        return style.has(Style.Emphasis.INVERSE) ? of(style.background(), ground) : of(style.foreground(), text);
    }

    public Color background(Style style) {
        return style.has(Style.Emphasis.INVERSE) ? of(style.foreground(), text) : of(style.background(), ground);
    }

    private Color of(@Nullable Token token, Color own) {
        return token == null ? own : tokens.getOrDefault(token, own);
    }
}
