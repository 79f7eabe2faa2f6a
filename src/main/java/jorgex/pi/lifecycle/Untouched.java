package jorgex.pi.lifecycle;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import jorgex.pi.agent.Environment;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Problem;
import jorgex.pi.agent.Product;
import jorgex.pi.json.Dialect;
import tools.jackson.databind.JsonNode;

/** A path that the contract promises we never write or delete, and whose it is. */
public record Untouched(String owner, Path path, boolean exists) {
    public static List<Untouched> in(PiHome home, Product product) {
        Path contract = product.root().resolve("contract/assets.v1.json");
        JsonNode listed =
                JsonFile.parse(FileState.read(contract), Dialect.STRICT).value().path("preservedExternalState");
        if (!listed.isArray()) {
            throw new Problem("INTERNAL", contract + " is missing or damaged.", "Install the program again.").refusal();
        }
        return listed.valueStream().map(entry -> of(entry, home)).distinct().toList();
    }

    private static Untouched of(JsonNode entry, PiHome home) {
        Environment environment = home.environment();
        String root = entry.path("root").asString();
        Path base = switch (root) {
            case PiHome.VARIABLE -> home.directory();
            case "HOME" -> environment.home();
            case "XDG_CONFIG_HOME" ->
                environment.locate(environment.get(root).isEmpty() ? "~/.config" : environment.get(root));
            default -> throw new IllegalStateException("The contract names an unknown root: " + root);
        };
        Path path = base.resolve(entry.path("relativePath").asString());
        return new Untouched(entry.path("owner").asString(), path, Files.exists(path, LinkOption.NOFOLLOW_LINKS));
    }
}
