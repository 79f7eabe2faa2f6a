package jorgex.pi.agent;

import java.util.List;
import jorgex.pi.json.Dialect;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A repackaged Pi can rename itself and its project directory in the manifest under PI_PACKAGE_DIR. */
record PiIdentity(String configDirectory, Context7.@Nullable Obstacle obstacle) {
    private static final String USUAL_DIRECTORY = ".pi";
    private static final String REMEDY = "Point PI_PACKAGE_DIR at a stock Pi package, or unset it.";

    static PiIdentity in(Snapshot snapshot) {
        Environment environment = snapshot.home().environment();
        String packageDirectory = environment.get("PI_PACKAGE_DIR");
        if (packageDirectory.isEmpty()) {
            return new PiIdentity(USUAL_DIRECTORY, null);
        }
        JsonFile manifest =
                snapshot.json(environment.locate(packageDirectory).resolve("package.json"), Dialect.LENIENT);
        if (manifest.document() == null) {
            return unsupported("invalid-pi-manifest", manifest, "is missing or cannot be read");
        }
        JsonNode name = manifest.value().path("piConfig").path("name");
        if (isTruthy(name) && !name.stringValue("").equals("pi")) {
            return unsupported("unsupported-pi-identity", manifest, "gives Pi another name");
        }
        JsonNode directory = manifest.value().path("piConfig").get("configDir");
        String trimmed =
                directory == null ? USUAL_DIRECTORY : directory.stringValue("").strip();
        return trimmed.isEmpty() || trimmed.contains("/") || trimmed.contains("\\")
                ? unsupported("invalid-config-dir", manifest, "has a configDir that is not a plain directory name")
                : new PiIdentity(trimmed, null);
    }

    private static boolean isTruthy(JsonNode value) {
        return value.isContainer() || !List.of("", "null", "false", "0").contains(value.asString(""));
    }

    private static PiIdentity unsupported(String code, JsonFile manifest, String predicate) {
        Flaw flaw = manifest.misshapen(List.of("piConfig"), predicate, REMEDY);
        return new PiIdentity(USUAL_DIRECTORY, new Context7.Obstacle(Context7.State.INVALID, "runtime", code, flaw));
    }
}
