package jorgex.pi.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import jorgex.pi.Sandbox;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Works the window as a person would, at its smallest size, beside a twin home that the runner works on. */
class ConsoleTest {
    private static final String MODELS = """
            {
            \t"providers": {
            \t\t// Mine.
            \t\t"local": {"baseUrl": "http://localhost:1/v1", "apiKey": "sk-very-secret"}
            \t}
            }
            """;

    private Sandbox home;
    private Sandbox twin;

    @BeforeEach
    void makeTwins(@TempDir Path scratch) {
        home = new Sandbox(scratch.resolve("console")).installed();
        twin = new Sandbox(scratch.resolve("runner")).installed();
        home.write("models.json", MODELS);
        twin.write("models.json", MODELS);
    }

    @Test
    void syncUndoAndCleanupLeaveTheFilesThatTheRunnerDoes() throws Exception {
        Map<String, String> original = home.allFiles();
        try (Window window = new Window(home.home())) {
            window.click("Review the sync");
            assertThat(window.texts()).contains("Set the theme to JorgeX").anyMatch(text -> text.contains("apiKey"));
            assertThat(window.texts()).noneMatch(text -> text.contains("sk-very-secret"));
            assertThat(home.allFiles()).isEqualTo(original);
            window.click("Apply the sync");
            assertSameAsRunner("sync");

            window.click("Undo the sync…");
            assertThat(window.texts()).anyMatch(text -> text.startsWith("Pi will be unprotected"));
            window.click("Apply the undo");
            assertSameAsRunner("undo");

            window.click("Finish");
            window.click("Review the sync");
            window.click("Apply the sync");
            assertSameAsRunner("sync");

            window.click("Finish");
            window.click("Review the cleanup");
            window.click("Apply the cleanup");
            assertSameAsRunner("cleanup");
            assertThat(window.texts()).contains("Cleaned up");
            assertThat(home.files()).containsAllEntriesOf(original);
        }
    }

    @Test
    void theKeyboardAloneSyncsWithoutTheModelDefaults() throws Exception {
        try (Window window = new Window(home.home())) {
            window.press(KeyCode.SHORTCUT, KeyCode.DIGIT2);
            window.activateByKeyboard("Review the sync");
            window.activateByKeyboard("Include the model defaults");
            assertThat(window.focused()).isEqualTo("Include the model defaults");
            window.activateByKeyboard("Apply the sync");
            assertSameAsRunner("sync", "--keep-model");

            window.activateByKeyboard("Undo the sync…");
            assertThat(window.controlNames()).contains("Apply the undo").doesNotContain("Finish", "Health");
            window.press(KeyCode.ESCAPE);
            assertThat(window.focused()).isEqualTo("Undo the sync…");
            assertThat(home.files()).isEqualTo(twin.files());
        }
    }

    @Test
    void aStalePlanIsShownAgainAndADoubleClickDoesNotApplyIt() throws Exception {
        try (Window window = new Window(home.home())) {
            window.click("Review the sync");
            home.write("settings.json", "{\"theme\": \"mine\"}");
            Map<String, String> edited = home.allFiles();

            window.doubleClickSlowly("Apply the sync");

            assertThat(window.texts())
                    .contains("settings.json changed while you were reviewing")
                    .doesNotContain("Set the theme to JorgeX");
            assertThat(home.allFiles()).isEqualTo(edited);
        }
    }

    @Test
    void aRefusalShowsItsMessageAndRemedy() throws Exception {
        home.write("settings.json", "{\"theme\": \"mine\",}");
        var error = home.run("sync").json().get("error");
        try (Window window = new Window(home.home())) {
            window.click("Sync");
            window.click("Review the sync");

            assertThat(window.texts())
                    .contains(
                            error.get("message").asString(), error.get("remedy").asString(), "INVALID_JSON");
            assertThat(window.controlNames()).doesNotContain("Apply the sync");
        }
    }

    @Test
    void followsRefreshAndASwitchOfDirectoryWithoutCreatingIt() throws Exception {
        try (Window window = new Window(home.home())) {
            home.succeed("sync");
            window.press(KeyCode.F5);
            assertThat(window.texts()).contains("All is well");

            window.act(() -> window.model.useAgentDirectory(home.path("../elsewhere")));
            assertThat(window.texts())
                    .contains("Agent directory · chosen by you")
                    .doesNotContain("All is well");
            window.press(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.S);
            assertThat(window.controlNames()).contains("Apply the sync");
            assertThat(home.path("../elsewhere")).doesNotExist();
        }
    }

    @Test
    void switchesToLight() throws Exception {
        try (Window window = new Window(home.home())) {
            assertThat(groundOf(window).getBrightness()).isLessThan(0.2);
            window.click("Switch to light");
            assertThat(groundOf(window).getBrightness()).isGreaterThan(0.9);
        }
    }

    @Test
    void everyControlHasANameAndEveryTextABundledFont() throws Exception {
        try (Window window = new Window(home.home())) {
            for (String next : new String[] {"Sync", "Review the sync", "Apply the sync", "Undo the sync…", "Cancel"}) {
                assertThat(window.controlNames()).isNotEmpty().noneMatch(String::isBlank);
                assertThat(window.nodes())
                        .filteredOn(node ->
                                node instanceof Label label && !label.getText().isEmpty())
                        .extracting(node -> ((Label) node).getFont().getFamily())
                        .isSubsetOf("Inter", "Inter Medium", "Inter SemiBold", "Iosevka");
                window.click(next);
            }
        }
    }

    private void assertSameAsRunner(String... command) {
        Map<String, String> before = twin.files();
        twin.succeed(command);
        assertThat(home.files()).isEqualTo(twin.files()).isNotEqualTo(before);
    }

    private static Color groundOf(Window window) {
        Region root = (Region) window.scene().getRoot();
        return (Color) root.getBackground().getFills().getFirst().getFill();
    }
}
