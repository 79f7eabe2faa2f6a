package jorgex.pi.scratch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import jorgex.pi.agent.Environment;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.Links;
import jorgex.pi.json.Dialect;
import jorgex.pi.json.Json;
import jorgex.pi.scratch.Remembered.Placement;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The file in the user's configuration directory that holds what the console remembers. */
public record RememberedFile(Path path) {
    private static final int SCHEMA_VERSION = 1;

    public static RememberedFile of(Environment environment) {
        Path named = environment.path(environment.get("XDG_CONFIG_HOME"));
        Path configuration = named.isAbsolute() ? named : usualDirectory(environment);
        return new RememberedFile(configuration.resolve("jorgex-pi/console.v1.json"));
    }

    private static Path usualDirectory(Environment environment) {
        if (environment.isWindows()) {
            Path roaming = environment.path(environment.get("APPDATA"));
            return roaming.isAbsolute() ? roaming : environment.home().resolve("AppData/Roaming");
        }
        boolean isMacOs = System.getProperty("os.name").startsWith("Mac");
        return environment.home().resolve(isMacOs ? "Library/Application Support" : ".config");
    }

    /** Nothing here is worth a failed start, so whatever cannot be understood is forgotten. */
    public Remembered read() {
        JsonNode state = JsonFile.parse(FileState.read(path), Dialect.STRICT).value();
        if (state.path("schemaVersion").intValue(0) != SCHEMA_VERSION) {
            return Remembered.NOTHING;
        }
        try {
            Path pi = pathIn(state.path("piLocation"));
            return new Remembered(
                    placementIn(state.path("window")),
                    state.path("page").stringValue(""),
                    state.path("palette").stringValue(""),
                    pathsIn(state.path("agentDirectories")),
                    pathsIn(state.path("projects")),
                    pi.isAbsolute() ? pi : null);
        } catch (InvalidPathException _) {
            return Remembered.NOTHING;
        }
    }

    /** Writes nothing if the file would lie in the agent directory, where looking leaves no trace. */
    public void write(Remembered state, Path agentDirectory) throws IOException {
        Path target = Links.followedAsFarAsTheyGo(path);
        if (target.startsWith(Links.followedAsFarAsTheyGo(agentDirectory))) {
            return;
        }
        Files.createDirectories(target.resolveSibling(""));
        OwnFile.write(target, Json.indented(jsonOf(state)).getBytes(UTF_8));
    }

    private static JsonNode jsonOf(Remembered state) {
        ObjectNode json = Json.object().put("schemaVersion", SCHEMA_VERSION);
        if (state.window() instanceof Placement(int x, int y, int width, int height, boolean maximized)) {
            ObjectNode window = json.putObject("window").put("x", x).put("y", y);
            window.put("width", width).put("height", height).put("maximized", maximized);
        }
        json.put("page", state.page()).put("palette", state.palette());
        json.set("agentDirectories", jsonOf(state.agentDirectories()));
        json.set("projects", jsonOf(state.projects()));
        return state.piLocation() == null
                ? json
                : json.put("piLocation", state.piLocation().toString());
    }

    private static JsonNode jsonOf(List<Path> paths) {
        return Json.array(paths.stream().map(Path::toString).toList());
    }

    private static @Nullable Placement placementIn(JsonNode window) {
        return window.isObject()
                ? new Placement(
                        window.path("x").intValue(0),
                        window.path("y").intValue(0),
                        window.path("width").intValue(0),
                        window.path("height").intValue(0),
                        window.path("maximized").booleanValue(false))
                : null;
    }

    private List<Path> pathsIn(JsonNode list) {
        return list.valueStream().map(this::pathIn).filter(Path::isAbsolute).toList();
    }

    private Path pathIn(JsonNode text) {
        return path.getFileSystem().getPath(text.stringValue(""));
    }
}
