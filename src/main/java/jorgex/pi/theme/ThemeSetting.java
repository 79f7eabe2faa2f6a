package jorgex.pi.theme;

import org.jspecify.annotations.Nullable;

/** What the {@code theme} setting asks for: one theme, or with {@code light/dark} one for each kind of terminal. */
public record ThemeSetting(String light, String dark) {
    /** Null if Pi finds no name in the setting, and uses its default. */
    public static @Nullable ThemeSetting of(String setting) {
        String[] halves = setting.split("/", -1);
        if (halves.length == 1) {
            return setting.isEmpty() ? null : new ThemeSetting(setting, setting);
        }
        boolean isPair = halves.length == 2 && !halves[0].isBlank() && !halves[1].isBlank();
        return isPair ? new ThemeSetting(halves[0].strip(), halves[1].strip()) : null;
    }

    public boolean isPair() {
        return !light.equals(dark);
    }

    public boolean includes(String name) {
        return light.equals(name) || dark.equals(name);
    }

    /** The value of the setting that selects this. */
    public String setting() {
        return isPair() ? light + "/" + dark : light;
    }
}
