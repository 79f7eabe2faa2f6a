package jorgex.pi.scratch;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import jorgex.pi.agent.PiHome;
import jorgex.pi.json.Json;
import tools.jackson.databind.JsonNode;

/** What the demo's Pi loads beside its settings: packages, a login, MCP servers, skills and a trusted project. */
final class DemoResources {
    private static final Map<String, String> PACKAGES =
            Map.of("gentle-engram", "0.1.13", "pi-mcp-adapter", "2.36.0", "jorgex-pi", "0.8.29");

    private static final String SERVERS = """
            {
              "mcpServers": {
                "engram": { "command": ENGRAM, "args": ["mcp", "--tools=agent"], "lifecycle": "lazy", "directTools": false },
                "tracker": { "url": "https://tracker.example/mcp", "disabled": true }
              }
            }
            """;

    private static final String PROJECT = """
            {
              "defaultThinkingLevel": "medium",
              "compaction": { "reserveTokens": 32768 }
            }
            """;

    private DemoResources() {}

    static void writeTo(PiHome home, Path engram) throws IOException {
        for (Map.Entry<String, String> each : PACKAGES.entrySet()) {
            write(
                    home.npmPackage(each.getKey()).resolve("package.json"),
                    Json.object().put("name", each.getKey()).put("version", each.getValue()));
        }
        write(
                home.directory().resolve("auth.json"),
                Json.object().set("openai-codex", Json.object().put("type", "oauth")));
        write(home.trust(), Json.object().put(home.project().toString(), true));
        DemoHome.write(
                home.directory().resolve("mcp.json"),
                SERVERS.replace("ENGRAM", Json.compact(Json.of(engram.toString()))));
        DemoHome.write(home.project().resolve(".pi/settings.json"), PROJECT);
        skill(home.directory(), "release-notes", "Drafts release notes from the commits since the last tag.");
        skill(
                home.environment().home().resolve(".agents"),
                "sql-review",
                "Reviews a migration for locks and missing indexes.");
        skill(home.project().resolve(".pi"), "seed-data", "Fills the development database with an orchard's year.");
    }

    static void skill(Path base, String name, String description) throws IOException {
        DemoHome.write(
                base.resolve("skills/" + name + "/SKILL.md"),
                "---\nname: " + name + "\ndescription: " + description + "\n---\n");
    }

    private static void write(Path file, JsonNode value) throws IOException {
        DemoHome.write(file, Json.indented(value));
    }
}
