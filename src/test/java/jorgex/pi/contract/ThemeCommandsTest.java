package jorgex.pi.contract;

import static jorgex.pi.contract.Contract.RESPONSE;
import static jorgex.pi.contract.Contract.assertValid;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import jorgex.pi.Sandbox;
import jorgex.pi.theme.Sample;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class ThemeCommandsTest {
    private Sandbox home;

    @BeforeEach
    void makeHome(@TempDir Path scratch) {
        home = new Sandbox(scratch);
        install("1.11.0");
        home.write(
                "themes/short.json",
                new Sample("short").with("colors.accent", "'#0af'").text());
        home.write("settings.json", "{\"theme\": \"light/short\"}");
    }

    @Test
    void theListSaysWhereEachThemeStands() {
        JsonNode result = json(0, "theme", "list").path("result");

        assertThat(result.at("/pi/version").asString()).isEqualTo("1.11.0");
        assertThat(result.path("themes").findValuesAsString("selected"))
                .containsExactly("no", "when-dark", "no", "when-light");
        assertThat(home.succeed("theme").out())
                .isEqualTo(home.succeed("theme", "list").out())
                .containsPattern("short +selected for dark, available +1.11.0 ");
    }

    @Test
    void theInstalledPiDecidesWhetherACheckPasses() {
        assertThat(json(0, "theme", "check").at("/result/checked").findValuesAsString("name"))
                .containsExactly("short", "light");

        install("0.85.1");
        assertThat(json(1, "theme", "check").at("/error/code").asString()).isEqualTo("INVALID_THEME");
        assertThat(home.run("theme", "check", "short").out())
                .contains("Pi 0.85.1 rejects it", "Pi 1.11.0 loads it", "line 4, column 5", "write \"#00aaff\"");
    }

    @Test
    void aThemeThatCrashesTheInstalledPiIsNotCalledAvailable() {
        install("0.85.1");
        home.write(
                "themes/short.json",
                new Sample("short").with("colors.accent", "-").text());

        assertThat(home.succeed("theme", "list").out()).contains("selected for dark, crashes Pi");
        assertThat(json(1, "theme", "check")
                        .at("/result/checked/0/verdicts/0.85.1")
                        .asString())
                .isEqualTo("crashes");
    }

    @Test
    void aFileIsCheckedOnTheTerminalThatIsNamed() {
        home.write("../project/draft.json", new Sample("draft").text());
        JsonNode checked = json(0, "theme", "check", "draft.json", "--background", "#fff", "--256-colours")
                .at("/result/checked/0");

        assertThat(checked.path("trueColour").booleanValue()).isFalse();
        assertThat(checked.at("/contrast/0/ratio").doubleValue()).isEqualTo(1.1);
    }

    @Test
    void whatIsNotThereIsNamed() {
        assertThat(json(1, "theme", "check", "gone").at("/error/code").asString())
                .isEqualTo("THEME_NOT_FOUND");
        assertThat(json(1, "theme", "list", "--pi", "gone").at("/error/code").asString())
                .isEqualTo("INVALID_PATH");

        home.write("settings.json", "{\"theme\": \"gone\"}");
        assertThat(json(1, "theme", "check").at("/error/message").asString()).contains("\"gone\"");
    }

    @Test
    void optionsBeforeTheGroupsCommandAreRefusedRatherThanLost() {
        json(2, "theme", "--agent-dir", "elsewhere", "check");
        json(2, "theme", "check", "--background", "white");

        assertThat(home.succeed("theme", "check", "--help").out()).contains("jorgex-pi theme check", "--pi");
    }

    @Test
    void aThemeCannotSteerTheTerminal() {
        home.write(
                "themes/short.json",
                new Sample("short\033[2J").with("colors.dim", "'\\u001b[2J'").text());

        assertThat(home.run("theme", "list").out()
                        + home.run("theme", "check", "short").out())
                .contains("\\u001b[2J")
                .doesNotContain("\033");
    }

    private void install(String version) {
        String directory = "install/releases/" + version + "/node_modules/@earendil-works/pi-coding-agent/";
        home.write("install/current-version", version);
        home.write(
                directory + "package.json",
                "{\"name\": \"@earendil-works/pi-coding-agent\", \"version\": \"" + version + "\"}");
        for (String name : new String[] {"dark", "light"}) {
            home.write(directory + "dist/modes/interactive/theme/" + name + ".json", new Sample(name).text());
        }
    }

    private JsonNode json(int exit, String... arguments) {
        Sandbox.Answer answer = home.run(
                Stream.concat(Stream.of(arguments), Stream.of("--json")).toArray(String[]::new));
        assertThat(answer.exit()).as(answer.out()).isEqualTo(exit);
        assertValid(RESPONSE, answer.json(), answer.out());
        return answer.json();
    }
}
