package jorgex.pi.console.look;

/** The console's two sets of colours. */
public enum Palette {
    DARK("dark.css"),
    LIGHT("light.css");

    final String stylesheet;

    Palette(String stylesheet) {
        this.stylesheet = stylesheet;
    }

    public Palette opposite() {
        return this == DARK ? LIGHT : DARK;
    }
}
