package jorgex.pi.policy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The names under which a call of the adapter's {@code mcp} tool is looked up. The first that a rule matches decides. */
final class McpTargets {
    private McpTargets() {}

    static List<String> of(ToolCall call, List<String> knownServers) {
        String server = call.text("server");
        List<String> aboutServer = server.isEmpty() ? List.of() : List.of("mcp_server_" + server, server);
        List<String> targets = new ArrayList<>();
        if (!call.text("tool").isEmpty()) {
            targets.addAll(ofTool(call.text("tool"), server, knownServers));
            targets.add("mcp_call");
        } else if (!call.text("connect").isEmpty()) {
            targets.addAll(List.of("mcp_connect_" + call.text("connect"), call.text("connect"), "mcp_connect"));
        } else if (!call.text("describe").isEmpty()) {
            targets.addAll(ofTool(call.text("describe"), server, knownServers));
            targets.add("mcp_describe");
        } else if (!call.text("search").isEmpty()) {
            targets.addAll(aboutServer);
            targets.addAll(List.of(call.text("search"), "mcp_search"));
        } else {
            targets.addAll(aboutServer);
            targets.add(server.isEmpty() ? "mcp_status" : "mcp_list");
        }
        targets.add("mcp");
        return targets;
    }

    private static List<String> ofTool(String reference, String named, List<String> knownServers) {
        String[] halves = reference.split(":", 2);
        boolean isQualified = halves.length == 2 && !halves[0].isBlank() && !halves[1].isBlank();
        String tool = isQualified ? halves[1].strip() : reference;
        Stream<String> servers = !named.isEmpty()
                ? Stream.of(named)
                : isQualified
                        ? Stream.of(halves[0].strip())
                        : knownServers.stream()
                                .filter(server -> tool.endsWith("_" + server) && !tool.startsWith(server + "_"))
                                .sorted(Comparator.comparingInt(String::length).reversed());
        return Stream.concat(
                        servers.flatMap(server -> Stream.of(server + "_" + tool, server + ":" + tool, server)),
                        Stream.of(tool, reference))
                .toList();
    }
}
