package jorgex.pi.agent.loading;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.McpFiles;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Release;
import jorgex.pi.json.Dialect;
import jorgex.pi.json.Json;
import jorgex.pi.json.Secrets;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * The MCP servers that Pi would connect to, from the files of whichever reader is in use. No server is asked.
 *
 * @param files those that the reader reads, in its order
 */
public record McpServers(Reader reader, List<JsonFile> files, List<Server> servers) {
    public enum Reader {
        NATIVE("Pi's own MCP support", Dialect.STRICT),
        ADAPTER("pi-mcp-adapter", Dialect.LENIENT),
        NONE("Nothing: this Pi has no MCP support, and pi-mcp-adapter is not loaded", Dialect.LENIENT);

        private final String description;
        private final Dialect dialect;

        Reader(String description, Dialect dialect) {
            this.description = description;
            this.dialect = dialect;
        }

        public String description() {
            return description;
        }

        public Dialect dialect() {
            return dialect;
        }
    }

    /**
     * A server after every file has had its say.
     *
     * @param definition which may hold secrets
     * @param file the last to speak of it
     * @param earlier the files that it overrides
     */
    public record Server(
            String name, JsonNode definition, boolean isOn, JsonFile file, List<String> member, List<Path> earlier) {
        /** The program's name or the address's host, and nothing that could be a secret. */
        public String target() {
            String command = definition.path("command").stringValue("");
            String address = definition
                    .path("url")
                    .stringValue("")
                    .replaceFirst("(?<=://)[^/]*@", "")
                    .replaceFirst("(?s)(?<!:|:/)[/?#].*", "");
            return Secrets.maskName(
                    command.isEmpty()
                            ? address
                            : command.strip().split("\\s", 2)[0].replaceFirst(".*[/\\\\]", ""));
        }
    }

    /** With the adapter loaded, Pi leaves MCP to it. */
    public static McpServers in(Setup setup) {
        PiHome home = setup.snapshot().home();
        boolean hasAdapter = setup.packages().stream()
                .anyMatch(listing -> listing.runsCode() && listing.name().equals("pi-mcp-adapter"));
        Reader reader = hasAdapter ? Reader.ADAPTER : setup.release() == Release.V1_11_0 ? Reader.NATIVE : Reader.NONE;
        Stream<Path> paths = hasAdapter
                ? McpFiles.pathsIn(home).stream()
                : setup.scopesInEffect().reversed().stream()
                        .map(scope -> scope.directory().resolve("mcp.json"))
                        .distinct();
        List<JsonFile> files =
                paths.map(path -> setup.snapshot().json(path, reader.dialect())).toList();
        Map<String, Server> servers = new LinkedHashMap<>();
        for (JsonFile file : files) {
            String key = hasAdapter && !file.value().has("mcpServers") ? "mcp-servers" : "mcpServers";
            file.value()
                    .path(key)
                    .forEachEntry((name, definition) ->
                            servers.put(name, over(servers.get(name), definition, file, List.of(key, name), reader)));
        }
        return new McpServers(reader, files, List.copyOf(servers.values()));
    }

    /** The adapter merges member by member. So does Pi, but only an entry that names no server of its own. */
    private static Server over(
            @Nullable Server base, JsonNode definition, JsonFile file, List<String> member, Reader reader) {
        boolean namesOne = definition.has("command") || definition.has("url");
        ObjectNode merged = Json.object();
        if (base != null && (reader == Reader.ADAPTER || !namesOne)) {
            base.definition().forEachEntry(merged::set);
            merged.remove(namesOne ? List.of("command", "url") : List.of());
        }
        definition.forEachEntry(merged::set);
        boolean isOn = switch (reader) {
            case NATIVE -> merged.path("enabled").booleanValue(true);
            case ADAPTER -> !merged.path("disabled").booleanValue(false);
            case NONE -> false;
        };
        List<Path> earlier = base == null
                ? List.of()
                : Stream.concat(base.earlier().stream(), Stream.of(base.file().path()))
                        .toList();
        return new Server(member.getLast(), merged, isOn, file, member, earlier);
    }
}
