package jorgex.pi.agent;

import java.nio.file.Path;
import java.util.List;
import jorgex.pi.agent.Context7.Obstacle;
import jorgex.pi.agent.Context7.State;
import jorgex.pi.json.Dialect;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Searches the files that the MCP adapter reads for a rival {@code context7} server, or a way to hide one. */
public final class McpFiles {
    private record Source(String name, Path path) {}

    private final String source;
    private final JsonFile file;

    private McpFiles(String source, JsonFile file) {
        this.source = source;
        this.file = file;
    }

    /** In the adapter's order, in which the later wins. */
    public static List<Path> pathsIn(PiHome home) {
        return sources(home, home.project().resolve(".pi")).stream()
                .map(Source::path)
                .distinct()
                .toList();
    }

    private static List<Source> sources(PiHome home, Path projectConfig) {
        Path user = home.environment().home();
        return List.of(
                new Source("shared-global", user.resolve(".config/mcp/mcp.json")),
                new Source("agents-global", user.resolve(".agents/mcp.json")),
                new Source("agents-nested-global", user.resolve(".agents/mcp/mcp.json")),
                new Source("pi-global", home.directory().resolve("mcp.json")),
                new Source("shared-project", home.project().resolve(".mcp.json")),
                new Source("pi-project", projectConfig.resolve("mcp.json")));
    }

    static @Nullable Obstacle obstacleIn(Snapshot snapshot, Path projectConfig) {
        for (Source source : sources(snapshot.home(), projectConfig)) {
            Obstacle obstacle = new McpFiles(source.name(), snapshot.json(source.path(), Dialect.LENIENT)).obstacle();
            if (obstacle != null) {
                return obstacle;
            }
        }
        return null;
    }

    private @Nullable Obstacle obstacle() {
        Flaw flaw = file.flaw();
        if (flaw != null) {
            String code = switch (flaw.kind()) {
                case MALFORMED -> "invalid-json";
                case MISSHAPEN -> "invalid-shape";
                case NOT_A_FILE, TOO_LARGE, UNREADABLE -> "unreadable-config";
            };
            return new Obstacle(State.INVALID, source, code, flaw);
        }
        JsonNode config = file.value();
        for (String servers : List.of("mcpServers", "mcp-servers")) {
            if (config.has(servers) && !config.path(servers).isObject()) {
                return notAnObject(servers);
            }
            if (config.path(servers).has("context7")) {
                return new Obstacle(
                        State.CONFLICT,
                        source,
                        "existing-context7",
                        file.misshapen(
                                List.of(servers, "context7"),
                                "already defines a server named context7",
                                "Rename or remove that server, since JorgeX registers its own."));
            }
        }
        return hiddenServers(config);
    }

    private @Nullable Obstacle hiddenServers(JsonNode config) {
        JsonNode settings = config.path("settings");
        if (!isUnused(config.path("imports"))) {
            return unverified("imports-unverified", List.of("imports"));
        }
        if (config.has("settings") && !settings.isObject()) {
            return notAnObject("settings");
        }
        if (settings.has("hostConfigDiscovery")
                && !settings.path("hostConfigDiscovery").stringValue("").equals("off")) {
            return unverified("discovery-unverified", List.of("settings", "hostConfigDiscovery"));
        }
        if (!isUnused(settings.path("agentPluginPaths"))) {
            return unverified("discovery-unverified", List.of("settings", "agentPluginPaths"));
        }
        return config.has("claudePlugins") ? unverified("discovery-unverified", List.of("claudePlugins")) : null;
    }

    private static boolean isUnused(JsonNode list) {
        return list.isMissingNode() || (list.isArray() && list.isEmpty());
    }

    private Obstacle notAnObject(String key) {
        Flaw flaw = file.misshapen(List.of(key), "has a \"" + key + "\" that is not an object", "Make it { … }.");
        return new Obstacle(State.INVALID, source, "invalid-shape", flaw);
    }

    private Obstacle unverified(String code, List<String> member) {
        String predicate = "takes servers from other programs through \"" + member.getLast()
                + "\", so a second context7 cannot be ruled out";
        Flaw flaw =
                file.misshapen(member, predicate, "List those servers in the file itself, and remove that setting.");
        return new Obstacle(State.INVALID, source, code, flaw);
    }
}
