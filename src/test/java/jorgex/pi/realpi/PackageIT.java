package jorgex.pi.realpi;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import jorgex.pi.Sandbox;
import jorgex.pi.agent.FileState;
import jorgex.pi.branding.Header;
import jorgex.pi.branding.HeaderFacts;
import jorgex.pi.contract.Contract;
import jorgex.pi.lifecycle.bundle.Agent;
import jorgex.pi.theme.Theme;
import jorgex.pi.theme.screen.Ansi;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;

/** What real Pi makes of the installed package. Goal, Engram and Playwright are stand-ins. */
@Tag("real-pi")
@ParameterizedClass(name = "{0}")
@EnumSource(PiRelease.class)
class PackageIT extends OnInstalledHome {
    PackageIT(PiRelease pi) {
        super(pi);
    }

    @Test
    void everythingLoadsWithoutAWarningOfOurs() throws Exception {
        assertThat(home.run(Installed.launcher(), "doctor")
                        .lastRecord()
                        .at("/result/checks/0")
                        .toString())
                .contains("package", "ok");
        try (Child rpc = home.start(pi.program(), "--mode", "rpc", "--offline", "--no-session")) {
            rpc.send("{\"id\":\"1\",\"type\":\"get_commands\"}");
            rpc.awaitOutput("\"get_commands\"");
            Child.Output output = rpc.finish().succeeded();
            JsonNode commands = Sandbox.MAPPER
                    .readTree(output.stdout()
                            .lines()
                            .filter(line -> line.contains("\"get_commands\""))
                            .findFirst()
                            .orElseThrow())
                    .at("/data/commands");
            List<String> names = commands.valueStream()
                    .map(command -> command.path("name").asString())
                    .toList();
            assertThat(names)
                    .contains("lean-audit", "jorgex:header")
                    .filteredOn(name -> name.startsWith("skill:"))
                    .hasSize(17);
            assertThat(output.stderr()).doesNotContainIgnoringCase("jorgex");
            assertThat(output.stdout()).doesNotContain("\"method\":\"notify\"");
        }
        String agents = installed.call("subagent", Map.of("action", "list"));
        assertThat(Agent.of(Sandbox.PRODUCT))
                .hasSize(14)
                .allMatch(agent -> agents.contains("- " + agent.name() + " (") != agent.isPrimary(), agents);

        JsonNode request = model.requestsOf("").getFirst();
        assertThat(sectionsOf(request)).containsExactly("system-prompt", "web-access");
        assertThat(MockModel.toolsOf(request))
                .contains("subagent", "web_search")
                .doesNotContain("ask_user_question", "git_read");
    }

    @Test
    void theHeaderIsThePreviewsCellForCellAtEveryWidth() throws Exception {
        installed.change("settings.json", text -> text);
        try (Terminal terminal = home.terminal(pi, 140)) {
            for (int columns : List.of(140, 80, 30, 100, 140)) {
                terminal.resize(columns);
                List<String> preview = preview(columns);
                Child.await(
                        "the header at " + columns + ":\n" + String.join("\n", preview),
                        () -> terminal.view().cells(),
                        cells -> Collections.indexOfSubList(cells, preview) >= 0);
            }
            assertThat(terminal.enter("/session", "Session Info").complaints())
                    .noneMatch(line -> line.toLowerCase(Locale.ROOT).matches(".*(jorgex|theme|skill).*"));
            terminal.enter("/jorgex:header builtin", screen -> !screen.shows("runnable agents"));
            terminal.enter("/jorgex:header custom", "runnable agents");
        }
    }

    @Test
    void uninstallGivesTheUsersFilesBack() throws Exception {
        installed.prompt("Hello");
        home.jorgex("uninstall", "--json");
        try {
            assertThat(home.read("settings.json")).isEqualTo(InstalledHome.USERS_SETTINGS);
            assertThat(home.read("models.json")).isEqualTo(model.modelsFile());
            assertThat(home.file("packages")).doesNotExist();
            assertThat(installed.prompt("Hello").stderr()).isEmpty();
            assertThat(sectionsOf(model.requests.getFirst())).isEmpty();
        } finally {
            home.jorgex("undo", "--json");
        }
    }

    @Test
    void sectionsAreReplacedAndTheUsersTextIsKept() throws Exception {
        installed.change(home.file("APPEND_SYSTEM.md"), """
                <!--  jorgex:engram-protocol -->
                stale words
                <!-- /jorgex:engram-protocol -->
                <!-- jorgex:writing-style -->
                <!-- jorgex:browser -->
                my own words
                """);
        installed.prompt("Hello");
        assertThat(MockModel.systemPromptOf(model.requests.getFirst()))
                .contains("my own words", "Working as JorgeX")
                .doesNotContain("stale words");
        assertThat(sectionsOf(model.requests.getFirst()))
                .containsExactly("writing-style", "system-prompt", "web-access");
    }

    @Test
    void webAccessOpensNoBrowserAndFetchesOnlyTheWeb() throws Exception {
        addWitness();
        assertThat(installed.call("web_search", Map.of("query", "q"))).contains("witnessed", "\"workflow\":\"none\"");
        assertThat(installed.call("fetch_content", Map.of("urls", List.of("http://127.0.0.1/", "notes.txt"))))
                .contains("only whole http");

        List<JsonNode> reports = witnessed("capabilities");
        reports.forEach(report -> Contract.assertValid(Contract.schema("qualityCapabilities"), report, report));
        assertThat(reports.getFirst().findValuesAsString("state"))
                .containsExactly("prompt-only", "manual", "unavailable");
        assertThat(reports.getLast().findValuesAsString("state")).containsOnly("unavailable");
    }

    @Test
    void aHandOffThatCannotBeLookedAtCostsOnlyItsOwnSection() throws Exception {
        Path handOff = home.file("jorgex-pi/playwright.v1.json");
        Files.createSymbolicLink(handOff, handOff);
        try {
            installed.prompt("Hello");
        } finally {
            Files.delete(handOff);
        }

        assertThat(sectionsOf(model.requests.getFirst())).containsExactly("system-prompt", "web-access");
    }

    @Test
    void theHandOffsAndContext7ReachTheAdapterAndThePrompt() throws Exception {
        Path cli = home.file("playwright cli");
        installed.change(cli, "#!/bin/sh\necho 0.1.18\n");
        assertThat(cli.toFile().setExecutable(true)).isTrue();
        installed.change(
                home.file("jorgex-pi/playwright.v1.json"),
                "{\"schemaVersion\": 1, \"enabled\": true, \"version\": \"0.1.18\", \"command\": \"%s\"}"
                        .formatted(cli));
        installed.change(home.file("jorgex-pi/devtools.v1.json"), """
                {"schemaVersion": 1, "enabled": true, "command": "/bin/false", "args": ["dlx", "chrome-devtools-mcp@1.6.0", "--isolated", "--redact-network-headers", "--no-performance-crux", "--no-usage-statistics"]}""");
        installed.change(home.file("mcp.json"), """
                {"mcpServers": {"engram": {"command": "/bin/false", "args": ["mcp", "--tools=agent"], "lifecycle": "lazy", "directTools": false}}}""");
        // With a cache, the adapter connects to no lazy server at start.
        installed.change(home.file("mcp-cache.json"), "{\"version\": 1, \"servers\": {}}");
        list("\"npm:gentle-engram@0.1.13\", \"npm:pi-mcp-adapter@2.36.0\"");
        addWitness();
        installed.prompt("Hello");

        assertThat(witnessed("server"))
                .extracting(server -> server.path("name").asString())
                .containsExactly("context7", "chrome-devtools");
        assertThat(sectionsOf(model.requests.getFirst()))
                .containsExactly("system-prompt", "context7", "web-access", "playwright", "chrome-devtools");
        assertThat(MockModel.systemPromptOf(model.requests.getFirst())).contains("'" + cli + "'");
    }

    @Test
    void twoSourcesOfACompanionStopEveryTool() throws Exception {
        installed.change(
                home.file("fork/package.json"),
                "{\"name\": \"pi-web-access\", \"pi\": {\"extensions\": [\"index.js\"]}}");
        installed.change(home.file("fork/index.js"), "export default () => {};");
        list("\"./fork\"");
        assertThat(installed.call("bash", Map.of("command", "true"))).contains("pi-web-access comes from");
    }

    @Test
    void goalIsHeldBackWhileItsSettingsAreBad() throws Exception {
        installed.change(
                home.file("goal.js"), Files.readString(Path.of("src/test/resources/real-pi/goal-stand-in.js")));
        installed.change(
                "packages/jorgex-pi/generated.json", text -> text.replaceFirst("\\{", "{\"goal\": \"../../goal.js\","));
        addWitness();
        installed.prompt("Hello");
        assertThat(witnessed("goal").toString()).contains("started");
        assertThat(installed.prompt("/goal x").stderr()).contains("goal ran");

        installed.change(home.file("pi-goal.json"), "{\"toolVisibility\": \"never\"}");
        installed.prompt("Hello");
        assertThat(witnessed("goal").getLast().toString()).contains("ACTIVATION_FAILED", "toolVisibility");
        assertThat(installed.prompt("/goal x").stderr()).doesNotContain("goal ran");
    }

    /** The real {@code pi install} runs, with a stand-in for npm that knows one package. */
    @Test
    void aFetchLeavesTheSettingsToUsAndAFailedOneIsNotListed(@TempDir Path scratch) throws Exception {
        PiHome plain = new PiHome(scratch);
        Path npm = Files.writeString(scratch.resolve("npm"), """
                [ "$2" = @gotgenes/pi-permission-system@20.7.3 ] || { echo "npm error 404" >&2; exit 1; }
                mkdir -p "$4/node_modules/@gotgenes"
                ln -s '%s/node_modules/@gotgenes/pi-permission-system' "$4/node_modules/@gotgenes"
                """.formatted(Installed.companions()));
        String settings = "{ \"npmCommand\":  [\"sh\", \"%s\"] }".formatted(npm);
        plain.write("settings.json", settings);

        Child.Output output = plain.run(
                        Installed.launcher(),
                        "install",
                        "--yes",
                        "--pi",
                        pi.program().toString())
                .succeeded();
        assertThat(output.stderr())
                .contains(
                        "Fetching npm:pi-subagents@0.67.0", "pi-subagents@0.67.0 could not be fetched. npm error 404");
        assertThat(plain.read("settings.json"))
                .startsWith(settings.replace(" }", ""))
                .contains("pi-permission-system", "./packages/jorgex-pi")
                .doesNotContain("pi-subagents");
        assertThat(plain.file("npm/package.json")).exists();
        assertThat(plain.run(Installed.launcher(), "check").stdout()).contains("pi-subagents is not listed");
    }

    private List<String> preview(int columns) {
        Theme theme = Theme.of(FileState.read(Sandbox.PRODUCT.asset("themes/JorgeX.json")));
        Header header = new Header(HeaderFacts.read(home.look(), pi.version()));
        return new Screen(new Ansi(theme::colour, Ansi.Depth.TRUE_COLOUR).paint(header.at(columns))).cells();
    }

    private void list(String entries) throws IOException {
        installed.change(
                "settings.json",
                text -> text.replace("\"./packages/jorgex-pi\"", "\"./packages/jorgex-pi\", " + entries));
    }

    private void addWitness() throws IOException {
        installed.change(home.project().resolve("witness.jsonl"), "");
        installed.change(home.file("witness.js"), Files.readString(Path.of("src/test/resources/real-pi/witness.js")));
        list("\"./witness.js\"");
    }

    private List<JsonNode> witnessed(String what) throws IOException {
        return Files.readAllLines(home.project().resolve("witness.jsonl")).stream()
                .map(Sandbox.MAPPER::readTree)
                .filter(line -> line.path("what").asString().equals(what))
                .map(line -> line.path("data"))
                .toList();
    }

    private static List<String> sectionsOf(JsonNode request) {
        return Pattern.compile("<!--\\s*jorgex:(\\S+)")
                .matcher(MockModel.systemPromptOf(request))
                .results()
                .map(found -> found.group(1))
                .toList();
    }
}
