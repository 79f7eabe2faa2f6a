package jorgex.pi.console.appearance;

import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.paint.Color;
import jorgex.pi.console.appearance.terminal.Inks;
import jorgex.pi.console.appearance.terminal.Run;
import jorgex.pi.theme.Colour;
import jorgex.pi.theme.Contrast;
import jorgex.pi.theme.Rgb;
import jorgex.pi.theme.Terminal;
import jorgex.pi.theme.Theme;
import jorgex.pi.theme.Token;
import org.jspecify.annotations.Nullable;

/** A theme in a terminal: together they decide every colour. */
record Specimen(String name, Theme theme, Terminal terminal) {
    /** What the pointer is on. */
    record Reading(String token, Color colour, String detail) {}

    static Color paint(Rgb rgb) {
        return Color.rgb(rgb.red(), rgb.green(), rgb.blue());
    }

    static String ratio(double ratio) {
        return String.format(Locale.ROOT, "%.1f:1", Math.floor(ratio * 10) / 10);
    }

    Color colour(Token token) {
        return paint(terminal.rgb(theme, token));
    }

    /** Null is the terminal's own background. */
    Color ground(@Nullable Token panel) {
        return paint(behind(panel));
    }

    Inks inks() {
        Map<Token, Color> colours = new EnumMap<>(Token.class);
        for (Token token : Token.values()) {
            colours.put(token, colour(token));
        }
        return new Inks(ground(null), paint(terminal.foreground()), colours);
    }

    boolean isComplete() {
        return Stream.of(Token.values()).allMatch(theme::has);
    }

    List<Contrast> contrasts() {
        return Contrast.of(theme, terminal);
    }

    /** What Pi sends to this terminal for a token. */
    String value(Token token) {
        if (!theme.has(token)) {
            return "missing";
        }
        return switch (terminal.sent(theme.colour(token))) {
            case Rgb rgb -> rgb.hex();
            case Colour.Indexed numbered -> "colour " + numbered.index();
            case Colour.Default _ -> "default";
        };
    }

    Reading read(Run run) {
        Token token = run.token();
        Token panel = run.style().background();
        Rgb rgb = token == null ? terminal.foreground() : terminal.rgb(theme, token);
        String value = token == null ? rgb.hex() : value(token);
        boolean hasContrast = !run.isGap() && (token == null || theme.has(token));
        String contrast = ratio(rgb.contrast(behind(panel))) + " on " + (panel == null ? "the terminal" : panel.key());
        return new Reading(
                token == null ? "terminal text" : token.key(),
                paint(rgb),
                hasContrast ? value + " · " + contrast : value);
    }

    private Rgb behind(@Nullable Token panel) {
        return panel == null ? terminal.background() : terminal.rgb(theme, panel);
    }
}
