package jorgex.pi.console.appearance;

import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jorgex.pi.Sandbox;
import jorgex.pi.theme.Token;

/** Themes for the page's tests: grey text on darker panels, but for the colours that a test names. */
public final class Themes {
    private Themes() {}

    public static void write(Sandbox home, String name, Map<Token, String> colours) {
        home.write("themes/" + name + ".json", text(name, colours));
    }

    /** A Pi with its built-in themes, outside the places that are searched. */
    public static Path installPi(Sandbox home, String version) {
        home.write("../elsewhere/theme/dark.json", text("dark", Map.of()));
        home.write("../elsewhere/theme/light.json", text("light", Map.of()));
        String manifest = "{\"name\": \"@earendil-works/pi-coding-agent\", \"version\": \"" + version + "\"}";
        return home.write("../elsewhere/package.json", manifest).normalize().getParent();
    }

    private static String text(String name, Map<Token, String> colours) {
        return Stream.of(Token.values())
                .filter(Token::isRequired)
                .map(token -> "\t\"%s\": \"%s\""
                        .formatted(token.key(), colours.getOrDefault(token, token.isBackground() ? "#202830" : "grey")))
                .collect(Collectors.joining(
                        ",\n",
                        "{\"name\": \"" + name + "\", \"vars\": {\"grey\": \"#cccccc\"}, \"colors\": {\n",
                        "\n}}"));
    }
}
