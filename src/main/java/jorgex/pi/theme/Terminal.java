package jorgex.pi.theme;

import java.util.List;

/** Where a theme is shown. A theme has no page background, so the terminal's own colours are half of the picture. */
public record Terminal(String name, Rgb background, Rgb foreground, boolean trueColour) {
    public static final Terminal DARK = preset("Charcoal", 0x1e1e1e, 0xd4d4d4);
    public static final Terminal LIGHT = preset("White", 0xffffff, 0x1f2328);
    public static final List<Terminal> PRESETS = List.of(
            preset("JorgeX night", 0x060913, 0xf8fafc),
            preset("Black", 0x000000, 0xe5e5e7),
            DARK,
            preset("Deep teal", 0x002b36, 0x93a1a1),
            LIGHT,
            preset("Cream", 0xfdf6e3, 0x586e75));

    private static Terminal preset(String name, int background, int foreground) {
        return new Terminal(name, Rgb.of(background), Rgb.of(foreground), true);
    }

    /** A terminal of the kind that the theme was made for. */
    public static Terminal suiting(Theme theme) {
        return theme.isDark() ? DARK : LIGHT;
    }

    /** A terminal of this background, with the text colour that such terminals tend to have. */
    public static Terminal on(Rgb background) {
        return new Terminal(background.hex(), background, (background.isDark() ? DARK : LIGHT).foreground, true);
    }

    public Terminal withTrueColour(boolean supported) {
        return new Terminal(name, background, foreground, supported);
    }

    public boolean isDark() {
        return background.isDark();
    }

    /** The colour that Pi asks this terminal for, when a theme names {@code colour}. */
    public Colour sent(Colour colour) {
        return !trueColour && colour instanceof Rgb exact ? exact.approximated() : colour;
    }

    public Rgb rgb(Theme theme, Token token) {
        Colour sent = sent(theme.colour(token));
        if (sent instanceof Colour.Indexed numbered) {
            return numbered.rgb();
        }
        return sent instanceof Rgb exact ? exact : token.isBackground() ? background : foreground;
    }
}
