package jorgex.pi.scratch;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Product;

/** Fills a demo's gallery: the user's own themes, and enough of the JorgeX package to supply its theme and header. */
public final class DemoThemes {
    /** A dark one, a light one, and one in oklch(), which older releases of Pi reject. */
    private static final List<String> OWN = List.of("kiln.json", "foolscap.json", "rockpool.json");

    private static final String MANIFEST = """
            {
              "name": "jorgex-pi",
              "version": "0.8.29",
              "pi": { "themes": ["themes"], "skills": ["skills"] },
              "pi-subagents": { "agents": ["agents"] }
            }
            """;

    private DemoThemes() {}

    public static void writeTo(PiHome home, Product product) {
        try {
            for (String file : OWN) {
                try (InputStream theme = DemoThemes.class.getResourceAsStream("themes/" + file)) {
                    Files.copy(Objects.requireNonNull(theme, file), placeFor(home.themes(), file));
                }
            }
            Path root = home.npmPackage(Product.NAME);
            Files.writeString(placeFor(root, "package.json"), MANIFEST);
            Files.copy(product.asset("themes/JorgeX.json"), placeFor(root, "themes/JorgeX.json"));
            for (String skill : List.of("diagnose", "lean-code", "tdd")) {
                DemoResources.skill(root, skill, "One of the JorgeX skills.");
            }
            for (String agent : List.of("explorer", "reviewer")) {
                Files.createFile(placeFor(root, "agents/" + agent + ".md"));
            }
        } catch (IOException failure) {
            throw ScratchDirectory.refusal(home.directory(), failure);
        }
    }

    private static Path placeFor(Path directory, String name) throws IOException {
        Path file = directory.resolve(name);
        Files.createDirectories(file.resolveSibling(""));
        return file;
    }
}
