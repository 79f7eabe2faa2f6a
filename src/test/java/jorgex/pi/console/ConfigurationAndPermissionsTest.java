package jorgex.pi.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import jorgex.pi.Sandbox;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConfigurationAndPermissionsTest {
    private Sandbox home;

    @BeforeEach
    void makeHome(@TempDir Path scratch) {
        home = new Sandbox(scratch).installed();
        home.succeed("sync");
    }

    @Test
    void aSettingShowsWhatItOverridesAndFollowsTrust() throws Exception {
        home.write(
                "../project/.pi/settings.json",
                "{\"theme\": \"light\", \"httpProxy\": \"http://me:hunter2@127.0.0.1\"}");
        try (Window window = new Window(home.home(), 1200, 800)) {
            window.act(() -> window.model.destination().set(Destination.named("configuration")));
            assertThat(window.texts()).contains("openai-codex/gpt-5.6-sol", "Not decided");
            window.enter("Search what is in effect");
            window.type("theme");
            assertThat(window.texts())
                    .contains("\"light\"  (ignored: the project is not trusted)")
                    .noneMatch(text -> text.contains("hunter2"));

            home.write("trust.json", "{\"%s\": true}".formatted(home.path("../project")));
            window.press(KeyCode.F5);
            assertThat(window.texts()).contains("\"JorgeX\"  (overridden)", "The project's settings decide this.");

            window.type("x");
            window.type("yz");
            assertThat(window.texts()).contains("Nothing matches");
            assertThat(window.controlNames()).noneMatch(String::isBlank);
        }
    }

    @Test
    void aMisspeltSettingIsNotShownAsInEffect() throws Exception {
        home.write("settings.json", "{\"defaultModle\": \"a\"}");
        try (Window window = new Window(home.home(), 1200, 800)) {
            window.act(() -> window.model.destination().set(Destination.named("configuration")));
            window.enter("Search what is in effect");
            window.type("modle");
            assertThat(window.texts()).contains("Not Pi's", "Set to").doesNotContain("Global", "In effect");
        }
    }

    @Test
    void brokenSettingsComeFirstAndLeadToTheirRepair() throws Exception {
        home.write("settings.json", "{\"theme\": \"light\",}");
        try (Window window = new Window(home.home())) {
            window.act(() -> window.model.destination().set(Destination.named("configuration")));
            assertThat(window.texts()).contains("Ignored", "At line 1, column 18");
            window.click("Open the health page");
            assertThat(window.texts()).contains("One thing needs mending", "Pi ignores your settings");
            assertThat(window.controlNames()).contains("Delete the comma…").noneMatch(String::isBlank);
        }
    }

    @Test
    void aTypedCallGetsItsVerdictItsRuleAndItsGap() throws Exception {
        try (Window window = new Window(home.home(), 1200, 800)) {
            window.act(() -> window.model.destination().set(Destination.named("permissions")));
            window.enter("Type a shell command");
            window.type("dd x");
            assertThat(window.texts()).contains("It is refused", "dd *");

            window.click("Try { dd if=a of=b; }");
            assertThat(window.texts()).contains("It runs without asking").anyMatch(text -> text.contains("slips past"));

            window.click("Read");
            window.click("Try .env");
            assertThat(window.texts()).contains("It is refused");
            home.write(Sandbox.POLICY, "{\"permission\": {\"read\": \"deny\"},}");
            window.press(KeyCode.F5);
            assertThat(window.texts()).contains("Pi asks you first").anyMatch(text -> text.contains("discarded whole"));
            assertThat(window.controlNames()).noneMatch(String::isBlank);
        }
    }
}
