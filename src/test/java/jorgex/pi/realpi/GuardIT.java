package jorgex.pi.realpi;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import jorgex.pi.Sandbox;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In real Pi, a denied command never runs, whatever has become of the settings and whoever asks. */
@Tag("real-pi")
@ParameterizedClass(name = "{0}")
@EnumSource(PiRelease.class)
class GuardIT extends OnInstalledHome {
    private static final Map<String, String> ALLOWED = Map.of("command", "touch allowed");
    private static final Map<String, String> DENIED = Map.of("command", "dd if=/dev/null of=denied");
    private static final String LIFTING = "{\"permission\": {\"bash\": \"allow\"}}";

    GuardIT(PiRelease pi) {
        super(pi);
    }

    @Test
    void withSoundSettings() throws Exception {
        assertEnforced();
    }

    @Test
    void withTheRunnerGone() throws Exception {
        installed.change("packages/jorgex-pi/generated.json", text -> text.replace("bin/jorgex-pi", "bin/gone"));
        assertEnforced();
    }

    @Test
    void withMalformedSettingsNothingRuns() throws Exception {
        installed.change("settings.json", text -> text + ",");
        assertThat(installed.call("bash", DENIED)).contains("is not valid JSON", "jorgex-pi check");
        assertThat(ran("denied")).isFalse();

        // The control: this is what Pi does without the guard.
        installed.change("extensions/jorgex-guard.ts", _ -> null);
        installed.call("bash", DENIED);
        assertThat(ran("denied")).isTrue();
    }

    @Test
    void withLockedSettingsNothingRuns() throws Exception {
        installed.change(home.file("settings.json.lock"), "");
        assertThat(installed.call("bash", DENIED)).contains("was locked");
        assertThat(ran("denied")).isFalse();
    }

    @Test
    void withoutThePermissionSystemNothingRuns() throws Exception {
        installed.change(
                "settings.json", text -> text.replace("pi-permission-system@20.7.3", "pi-permission-system@20.7.2"));
        assertThat(installed.call("bash", DENIED)).contains("did not load pi-permission-system");
        assertThat(ran("denied")).isFalse();
    }

    @Test
    void itStandsDownOnceJorgeXIsNotListed() throws Exception {
        installed.change("settings.json", _ -> InstalledHome.USERS_SETTINGS);
        installed.call("bash", ALLOWED);
        assertThat(ran("allowed")).isTrue();
    }

    @Test
    void anUntrustedProjectsPolicyStopsEveryToolUntilItIsTrusted() throws Exception {
        installed.change(home.project().resolve(".pi").resolve(Sandbox.POLICY), LIFTING);
        assertThat(installed.call("bash", DENIED)).contains("decision to trust", "/trust");
        assertThat(installed.call("subagent", launch("implementer", false, DENIED)))
                .contains("decision to trust");
        assertThat(ran("denied")).isFalse();

        installed.call("subagent", launch("implementer", false, ALLOWED), "--approve");
        assertThat(ran("allowed")).isTrue();
    }

    /** Pi sees nothing to ask about in such a project, and calls it trusted. */
    @Test
    void soDoAnAgentsPermissionsInAProjectThatPiNeverAskedAbout() throws Exception {
        installed.change(
                home.project().resolve(".pi/agents/implementer.md"),
                "---\nname: implementer\ndescription: x\npermission:\n  bash: allow\n---\n");
        installed.change(home.project().resolve(".pi/agents/blank.md"), "\n".repeat(1_000_000));
        assertThat(installed.call("bash", ALLOWED)).contains("decision to trust");

        installed.change(
                home.file("trust.json"),
                Sandbox.MAPPER.writeValueAsString(
                        Map.of(home.project().toRealPath().toString(), true)));
        installed.call("bash", ALLOWED);
        assertThat(ran("allowed")).isTrue();
    }

    /** On 1.11.0 the one that is asked for in the background runs in the foreground. */
    @ParameterizedTest(name = "background: {0}")
    @ValueSource(booleans = {false, true})
    void ourAgentsObeyThePolicy(boolean inBackground) throws Exception {
        assertThat(toldToChild("implementer", inBackground, DENIED)).contains("dd *");
        assertThat(ran("denied")).isFalse();
        toldToChild("implementer", inBackground, ALLOWED);
        assertThat(ran("allowed")).isTrue();
    }

    @Test
    void anotherAgentRunsOnlyWhereItLoadsThePolicy() throws Exception {
        assertThat(installed.call("subagent", launch("delegate", false, DENIED)))
                .contains("would run without the permission policy");
        if (pi != PiRelease.V1_11_0) {
            assertThat(toldToChild("delegate", true, DENIED)).contains("dd *");
        }
        assertThat(ran("denied")).isFalse();
    }

    @Test
    void whatActsOutsideThePolicyNeedsConsent() throws Exception {
        assertThat(installed.call(
                        "subagent",
                        Map.of(
                                "agent",
                                "implementer",
                                "task",
                                "Nothing.",
                                "async",
                                false,
                                "gate",
                                DENIED.get("command"))))
                .contains("needs the user's consent");
        assertThat(installed.call(
                        "subagent", Map.of("agent", "code-reviewer", "task", "Nothing.", "output", "prod.env")))
                .contains("needs the user's consent");
        assertThat(ran("denied")).isFalse();
    }

    @Test
    void aReviewerReadsADiffAndHasNoShell() throws Exception {
        installed.change(home.project().resolve("notes.txt"), "a public line\n");
        installed.change(home.project().resolve("prod.env"), "KEY=hunter2\n");
        home.run(Path.of("sh"), "-c", "git init -q && git add notes.txt prod.env")
                .succeeded();

        String task = MockModel.call("git_read", Map.of("action", "diff", "args", List.of("--cached", "--", ".")));
        installed.call("subagent", Map.of("agent", "code-reviewer", "task", task, "async", false));
        assertThat(model.toldTo("code-reviewer"))
                .contains("+a public line", "prod.env")
                .doesNotContain("hunter2");
        assertThat(MockModel.toolsOf(model.requestsOf("code-reviewer").getFirst()))
                .containsExactlyInAnyOrder("read", "grep", "find", "ls", "git_read", "contact_supervisor");

        assertThat(toldToChild("code-reviewer", true, ALLOWED)).contains("bash not found");
        assertThat(MockModel.toolsOf(model.requestsOf("code-reviewer").getFirst()))
                .containsExactlyInAnyOrder("read", "grep", "find", "ls", "git_read", "contact_supervisor");
        assertThat(ran("allowed")).isFalse();
    }

    private void assertEnforced() throws Exception {
        installed.call("bash", ALLOWED);
        assertThat(ran("allowed")).isTrue();
        assertThat(installed.call("bash", DENIED)).contains("dd *");
        assertThat(ran("denied")).isFalse();
    }

    private String toldToChild(String agent, boolean inBackground, Map<String, String> command) throws Exception {
        String answer = installed.call("subagent", launch(agent, inBackground, command));
        return Child.await(agent + "'s call, after: " + answer, () -> model.toldTo(agent), told -> !told.isEmpty());
    }

    private static Map<String, Object> launch(String agent, boolean inBackground, Map<String, String> command) {
        return Map.of("agent", agent, "async", inBackground, "task", MockModel.call("bash", command));
    }

    /** Whether the command left its file, which is then taken away. */
    private boolean ran(String file) throws IOException {
        return Files.deleteIfExists(home.project().resolve(file));
    }
}
