package jorgex.pi.health.deep;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import jorgex.pi.agent.Programs;
import jorgex.pi.agent.loading.McpServers;
import jorgex.pi.json.Json;
import jorgex.pi.json.Secrets;
import jorgex.pi.json.Sketch;
import tools.jackson.databind.JsonNode;

/** MCP files that their reader rejects, and servers that cannot work as they are written. */
final class McpServerFaults {
    private static final Sketch FILE = Sketch.of("{'mcpServers': {'*': 'object'}}");
    private static final String CHECK = "mcp-server";

    private final Patient patient;
    private final McpServers.Reader reader;

    private McpServerFaults(Patient patient, McpServers.Reader reader) {
        this.patient = patient;
        this.reader = reader;
    }

    static Stream<Finding> examine(Patient patient) {
        // Which reader is in use depends on the packages.
        if (patient.setup().user().settings().flaw() != null) {
            return Stream.empty();
        }
        McpServers mcp = McpServers.in(patient.setup());
        if (mcp.reader() == McpServers.Reader.NONE) {
            return mcp.servers().stream()
                    .limit(1)
                    .map(server -> Finding.of(
                                    Severity.WARNING,
                                    "mcp-unread",
                                    "Nothing reads your MCP servers",
                                    "Pi " + patient.release().version()
                                            + " has no MCP support of its own, and pi-mcp-adapter is not listed.",
                                    "Update Pi, or install npm:pi-mcp-adapter.")
                            .at(server.file().path()));
        }
        FileRole role = new FileRole(
                Severity.WARNING,
                "mcp-file",
                "An MCP file is ignored",
                mcp.reader().description() + " goes without its servers.",
                mcp.reader().dialect());
        McpServerFaults faults = new McpServerFaults(patient, mcp.reader());
        return Stream.concat(
                mcp.files().stream().flatMap(file -> role.examine(file, FILE, patient)),
                mcp.servers().stream()
                        .flatMap(server -> Stream.of(
                                        faults.wrongSwitch(server), faults.unusable(server), faults.overriding(server))
                                .flatMap(Optional::stream)));
    }

    /** Pi says {@code "enabled": false} and the adapter {@code "disabled": true}. Neither knows the other's word. */
    private Optional<Finding> wrongSwitch(McpServers.Server server) {
        boolean isNative = reader == McpServers.Reader.NATIVE;
        String wrong = isNative ? "disabled" : "enabled";
        String right = isNative ? "enabled" : "disabled";
        JsonNode written =
                server.file().value().path(server.member().getFirst()).path(server.name());
        if (!server.isOn() || !written.path(wrong).equals(Json.of(isNative))) {
            return Optional.empty();
        }
        String message = nameOf(server) + " is switched off with \"" + wrong + "\", which " + reader.description()
                + " does not read. The server is still on.";
        return Optional.of(Finding.of(
                        Severity.WARNING,
                        "mcp-switch",
                        "A server is not really off",
                        message,
                        "Add \"" + right + "\": " + !isNative + ".")
                .at(server.file(), memberOf(server, wrong))
                .repairedBy(
                        written.has(right)
                                ? null
                                : Repairs.replacing(
                                        "Switch it off", server.file(), memberOf(server, right), Json.of(!isNative))));
    }

    private Optional<Finding> unusable(McpServers.Server server) {
        JsonNode definition = server.definition();
        String command = definition.path("command").stringValue("");
        if (!server.isOn()
                || !server.file()
                        .value()
                        .path(server.member().getFirst())
                        .path(server.name())
                        .isObject()) {
            return Optional.empty();
        }
        Finding finding = null;
        if (reader == McpServers.Reader.NATIVE
                && definition.path("type").stringValue("").equals("sse")) {
            finding = broken(
                    server,
                    " uses SSE, which Pi rejects.",
                    "Use the server's streamable HTTP address, with \"type\": \"http\".");
        } else if (command.isEmpty() && !definition.has("url") && !definition.has("socket")) {
            finding = broken(server, " has neither a command nor a url.", "Give it one, or delete it.");
        } else if (command.matches("/[^$]*")
                && !Programs.isAt(command, patient.home().environment())) {
            finding = broken(
                    server,
                    " runs " + server.target() + ", which is not a program at that path.",
                    "Correct the command. Its arguments belong in \"args\".");
        }
        return Optional.ofNullable(finding).map(found -> found.at(server.file(), server.member()));
    }

    private Optional<Finding> overriding(McpServers.Server server) {
        return server.earlier().stream()
                .findFirst()
                .map(earlier -> Finding.of(
                                Severity.INFO,
                                "mcp-override",
                                "A server is defined twice",
                                nameOf(server) + " is also in " + patient.nameOf(earlier)
                                        + ". This file has the last word.",
                                "Nothing needs doing, if that is what you meant.")
                        .at(server.file(), server.member()));
    }

    private static Finding broken(McpServers.Server server, String fault, String remedy) {
        return Finding.of(Severity.WARNING, CHECK, "An MCP server cannot start", nameOf(server) + fault, remedy);
    }

    private static String nameOf(McpServers.Server server) {
        return "The server " + Secrets.maskName(server.name());
    }

    private static List<String> memberOf(McpServers.Server server, String key) {
        return List.of(server.member().getFirst(), server.name(), key);
    }
}
