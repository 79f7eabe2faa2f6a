package jorgex.pi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import jorgex.pi.Sandbox;
import jorgex.pi.Sandbox.Answer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** {@code header} and {@code theme preview} without a terminal. {@code HeaderIT} gives them one. */
class ScreenCommandsTest {
    private Sandbox home;
    private String ours;

    @BeforeEach
    void makeHome(@TempDir Path scratch) throws IOException {
        home = new Sandbox(scratch);
        ours = Files.readString(Sandbox.PRODUCT.asset("themes/JorgeX.json"));
    }

    @Test
    void aPipeGetsTheJsonsLinesOnceAndPlain() {
        home.set("JORGEX_PI_MOTION", "full").set("COLORTERM", "truecolor");
        JsonNode lines = home.succeed("header", "--json").json().at("/result/lines");

        assertThat(home.succeed("header").out().lines())
                .hasSize(12)
                .isEqualTo(lines.valueStream()
                        .map(line -> line.path("text").asString().stripTrailing())
                        .toList());
    }

    @Test
    void theOptionBeatsColumns() {
        home.set("COLUMNS", "120");

        assertThat(home.succeed("header").out()).hasLineCount(11);
        assertThat(home.succeed("header", "--width", "20").out()).hasLineCount(4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "-1", "1001", "wide", "99999999999", ""})
    void aWidthOutOfRangeIsBadUsage(String width) {
        Answer answer = home.run("header", "--width=" + width);

        assertThat(answer.errorCode()).isEqualTo("USAGE");
        assertThat(answer.out()).contains("from 1 to 1000");
    }

    @Test
    void thePreviewIsOfTheNamedThemeOrTheSelectedOneOrOurs() {
        home.write("themes/day.json", ours.replace("JorgeX", "day"));
        home.write("themes/night.json", ours.replace("JorgeX", "night"));
        home.write("../project/draft.json", ours.replace("JorgeX", "loose"));
        assertThat(previewed("")).isEqualTo("JorgeX");

        home.write("settings.json", "{\"theme\": \"day/night\"}");
        assertThat(previewed("")).isEqualTo("night");
        assertThat(previewed("day")).isEqualTo("day");
        assertThat(previewed("draft.json")).isEqualTo("loose");
    }

    @Test
    void aFaultyThemeIsDrawnAsFarAsItGoesAndExplained() {
        home.write("../project/faulty.json", ours.replace("\"accent\": \"cyan\"", "\"accent\": \"teal\""));
        Answer answer = home.run("theme", "preview", "faulty.json");

        assertThat(answer.exit()).isEqualTo(1);
        assertThat(answer.out()).contains("[Skills]");
        assertThat(answer.err()).contains("faulty.json", "line 24", "INVALID_THEME");
    }

    @Test
    void aThemeWithNothingToDrawIsOnlyExplained() {
        home.write("../project/cut.json", "{\"name\": ");
        Answer answer = home.run("theme", "preview", "cut.json");

        assertThat(answer.exit()).isEqualTo(1);
        assertThat(answer.out()).isEmpty();
        assertThat(answer.err()).contains("cut.json", "line 1");
    }

    private String previewed(String argument) {
        Answer answer = home.succeed(("theme preview --json " + argument).split(" "));
        return answer.json().at("/result/theme/name").asString();
    }
}
