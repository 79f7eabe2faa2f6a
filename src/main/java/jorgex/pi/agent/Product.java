package jorgex.pi.agent;

import java.nio.file.Path;
import jorgex.pi.json.Dialect;
import tools.jackson.databind.JsonNode;

/** This program as it lies on disk. */
public record Product(Path root, String version) {
    public static final String NAME = "jorgex-pi";

    public static Product at(Path root) {
        JsonFile contract = JsonFile.parse(FileState.read(root.resolve("contract/jorgex-pi.v1.json")), Dialect.STRICT);
        JsonNode identity = contract.value().path("package");
        if (!identity.has("version")) {
            throw new IllegalStateException(contract.path() + " is missing or damaged. Install the program again.");
        }
        return new Product(root, identity.path("version").asString());
    }

    public Path asset(String name) {
        return root.resolve("assets").resolve(name);
    }

    public Path launcher() {
        return root.resolve("bin").resolve(NAME);
    }
}
