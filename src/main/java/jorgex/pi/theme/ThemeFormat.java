package jorgex.pi.theme;

import java.util.ArrayList;
import java.util.List;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.json.Dialect;
import tools.jackson.databind.JsonNode;

/** What a planner needs to know of themes. */
public final class ThemeFormat {
    public static final List<String> REQUIRED_TOKENS = requiredKeys();

    private ThemeFormat() {}

    /** Pi knows a theme by the name in it, not by its file's. */
    public static String nameIn(JsonFile file) {
        return file.decodedAsByPi(Dialect.STRICT).value().path("name").stringValue("");
    }

    /** Whether every supported release of Pi loads the file. */
    public static boolean isPortable(JsonFile file) {
        return Theme.of(file).isPortable();
    }

    /** Whether the settings select a theme, alone or as half of a pair. */
    public static boolean selects(JsonNode settings, String name) {
        ThemeSetting selection = ThemeSetting.of(settings.path("theme").stringValue(""));
        return selection != null && selection.includes(name);
    }

    private static List<String> requiredKeys() {
        List<String> keys = new ArrayList<>();
        for (Token token : Token.values()) {
            if (token.isRequired()) {
                keys.add(token.key());
            }
        }
        return List.copyOf(keys);
    }
}
