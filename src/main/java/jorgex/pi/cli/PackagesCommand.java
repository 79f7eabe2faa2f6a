package jorgex.pi.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import jorgex.pi.agent.loading.Listing;
import jorgex.pi.agent.loading.McpServers;
import jorgex.pi.agent.loading.Setup;
import jorgex.pi.host.PiInstall;
import jorgex.pi.json.Json;
import jorgex.pi.json.Secrets;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import tools.jackson.databind.node.ObjectNode;

@Command(name = "packages", description = "Show each package and MCP server, and whether Pi loads it.")
final class PackagesCommand extends SetupCommand {
    PackagesCommand() {
        super("packages");
    }

    @Override
    Consumer<Page> list(Setup setup, @Nullable PiInstall install, ObjectNode result) {
        McpServers mcp = McpServers.in(setup);
        result.putArray("packages")
                .addAll(setup.packages().stream().map(PackagesCommand::json).toList());
        result.put("mcpReader", Words.of(mcp.reader()))
                .putArray("mcpServers")
                .addAll(mcp.servers().stream().map(PackagesCommand::json).toList());
        return page -> {
            page.table(
                    "No package is listed.",
                    List.of("Package", "Installed", "From", "State", "Filters"),
                    setup.packages().stream()
                            .map(listing -> List.of(
                                    listing.title(),
                                    listing.installedVersion(),
                                    listing.scope().whose(),
                                    listing.state().word(),
                                    String.join(", ", listing.filters()))));
            page.line("")
                    .table(
                            "No MCP server is defined.",
                            List.of("MCP server", "Runs", "State", "File"),
                            mcp.servers().stream()
                                    .map(server -> List.of(
                                            Secrets.maskName(server.name()),
                                            server.target(),
                                            server.isOn() ? "On" : "Off",
                                            setup.snapshot()
                                                    .home()
                                                    .nameOf(server.file().path()))));
            page.line(Page.Ink.DIM, "Read by: " + mcp.reader().description() + ".");
        };
    }

    private static ObjectNode json(Listing listing) {
        return Json.object()
                .put("source", listing.title())
                .put("name", listing.name())
                .put("scope", listing.scope().isProject() ? "project" : "user")
                .put("state", Words.of(listing.state()))
                .put("version", listing.installedVersion().isEmpty() ? null : listing.installedVersion())
                .put(
                        "path",
                        Files.exists(listing.source().root())
                                ? listing.source().root().toString()
                                : null)
                .set("filters", Json.array(listing.filters()));
    }

    private static ObjectNode json(McpServers.Server server) {
        return Json.object()
                .put("name", Secrets.maskName(server.name()))
                .put("target", server.target())
                .put("on", server.isOn())
                .put("path", server.file().path().toString())
                .set(
                        "overrides",
                        Json.array(server.earlier().stream().map(Path::toString).toList()));
    }
}
