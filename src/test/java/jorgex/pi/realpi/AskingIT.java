package jorgex.pi.realpi;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jorgex.pi.activity.Transcript;
import jorgex.pi.activity.Transcripts;
import jorgex.pi.agent.Tree;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;

/** Probes, trials and usage, against real Pi and the mock model. */
@Tag("real-pi")
@ParameterizedClass(name = "{0}")
@EnumSource(PiRelease.class)
class AskingIT {
    private final PiRelease pi;
    private PiHome home;
    private MockModel model;

    AskingIT(PiRelease pi) {
        this.pi = pi;
    }

    @BeforeEach
    void makeHome(@TempDir Path scratch) throws Exception {
        home = new PiHome(scratch, "it's a project");
        model = new MockModel();
        home.write("models.json", model.modelsFile());
        home.write(
                "settings.json",
                "{\"defaultProvider\": \"mock\", \"defaultModel\": \"m1\", \"compaction\": {\"keepRecentTokens\": 1}}");
    }

    @AfterEach
    void stopTheModel() {
        model.close();
    }

    @Test
    void aProbeHasThreeOutcomesAndLeavesNothing() throws Exception {
        home.write(
                "auth.json",
                "{\"anthropic\": {\"type\": \"api_key\", \"key\": \"!touch '%s'\"}}".formatted(home.file("ran")));
        home.write("commands/old.md", "Pi would move this.");
        List<Tree.Leaf> before = Tree.leavesOf(home.file("../.."));

        assertThat(ask(0, "pi", "info")).contains("Pi " + pi.version() + " runs");
        assertThat(ask(0, "pi", "state")).contains("starts with mock/m1");
        assertThat(ask(0, "pi", "model", "mock/m1")).startsWith("Yes");
        assertThat(ask(1, "pi", "model", "mock/m")).startsWith("No");
        assertThat(Tree.leavesOf(home.file("../.."))).isEqualTo(before);
        assertThat(model.requests).isEmpty();

        home.write("extensions/slow.js", "export default () => new Promise(() => setInterval(() => {}, 1000));");
        assertThat(ask(3, "pi", "state", "--timeout", "4")).contains("did not answer");
        assertThat(ask(0, "pi", "state", "--bare")).startsWith("Yes");
        home.write("extensions/slow.js", "export default () => { throw new Error('broken'); };");
        assertThat(ask(1, "pi", "state"))
                .contains("stops at start", home.file("extensions/slow.js").toString());
        home.write("settings.json", "{\"apiKey\": hunter2}");
        assertThat(ask(1, "pi", "state", "--bare")).contains("ignores a file").doesNotContain("hunter2");

        for (String name : List.of("settings.json", "models.json", "auth.json")) {
            Files.delete(home.file(name));
        }
        assertThat(ask(3, "pi", "model", "mock/m1", "--bare")).contains("no model at all");
        assertThat(ProcessHandle.allProcesses().flatMap(process -> process.info().commandLine().stream()))
                .noneMatch(line -> line.matches("pi(-rpc)?\\s*|.*pi-coding-agent.*--mode rpc.*"));
    }

    @Test
    void aSessionIsCompactedOnlyWithConsentAndItsUsageIsPisOwn() throws Exception {
        home.run(pi.program(), "--offline", "-p", MockModel.call("bash", Map.of("command", "seq 500")))
                .succeeded();
        home.run(pi.program(), "--offline", "--continue", "-p", "More").succeeded();
        Path transcript = Transcripts.in(home.look()).getFirst().path();
        String id = Transcript.headerOf(transcript).path("id").asString();

        ask(1, "pi", "compact", id);
        assertThat(model.requests).hasSize(3);
        assertThat(ask(0, "pi", "compact", id, "--yes")).contains("tokensBefore");
        assertThat(ask(1, "pi", "compact", id, "--yes")).contains("Pi refused");

        JsonNode totals = home.jorgex("usage", "--json").path("totals");
        assertThat(totals.path("bytes").asLong()).isEqualTo(Files.size(transcript));
        try (Child rpc = home.start(pi.program(), "--mode", "rpc", "--offline", "--session", transcript.toString())) {
            rpc.send("{\"id\":\"1\",\"type\":\"get_session_stats\"}");
            rpc.awaitOutput("get_session_stats");
            assertThat(totals.path("tokens").asLong())
                    .isGreaterThan(360)
                    .isEqualTo(
                            rpc.finish().lastRecord().at("/data/tokens/total").asLong());
        }
    }

    @Test
    void piAnswersInATrialAndTheRealHomeIsUnchanged() throws Exception {
        home.write("kit/package.json", "{\"name\": \"kit\", \"pi\": {\"skills\": [\"one\", \"two\"]}}");
        for (String skill : List.of("one", "two")) {
            home.write(
                    "kit/" + skill + "/SKILL.md",
                    "---\nname: " + skill + "\ndescription: The skill called " + skill + ".\n---\n");
        }
        home.write(
                "settings.json",
                "{\"defaultProvider\": \"mock\", \"defaultModel\": \"m1\", \"packages\": [{\"source\": \"./kit\", \"skills\": [\"!two\"]}]}");
        List<Tree.Leaf> before = Tree.leavesOf(home.file(""));

        ask(0, "trial", "create", "año");
        Child.Output output = home.run(
                        Installed.launcher(),
                        "trial",
                        "run",
                        "año",
                        "--",
                        "-p",
                        MockModel.call("bash", Map.of("command", "git status -s; pwd")))
                .succeeded();
        assertThat(output.stdout()).contains("TOOL SAID", "?? AGENTS.md", "trials/año/project");
        assertThat(MockModel.systemPromptOf(model.requests.getFirst()))
                .contains("called one")
                .doesNotContain("called two");
        PiRelease other = pi == PiRelease.V1_11_0 ? PiRelease.V0_84_2 : PiRelease.V1_11_0;
        assertThat(home.run(
                                Installed.launcher(),
                                "trial",
                                "probe",
                                "año",
                                "--pi",
                                other.program().toString())
                        .succeeded()
                        .stdout())
                .contains("mock/m1", other.version());
        assertThat(Tree.leavesOf(home.file(""))).isEqualTo(before);
    }

    private String ask(int exit, String... arguments) throws Exception {
        Child.Output output = home.run(
                Installed.launcher(),
                Stream.concat(
                                Stream.of(arguments),
                                Stream.of("--pi", pi.program().toString()))
                        .toArray(String[]::new));
        assertThat(output.exitCode()).as("%s", output).isEqualTo(exit);
        return output.stdout();
    }
}
