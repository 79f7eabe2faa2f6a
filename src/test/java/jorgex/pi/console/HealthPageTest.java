package jorgex.pi.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import jorgex.pi.Sandbox;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.host.PiSearch;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HealthPageTest {
    private Sandbox home;

    @BeforeEach
    void makeHome(@TempDir Path scratch) {
        home = new Sandbox(scratch);
    }

    @Test
    void aNewcomerIsToldHowToInstallPiAndCanVisitTheDemo() throws Exception {
        boolean machineHasNoPi =
                PiSearch.of(new Snapshot(home.home(), List.of()), null).install() == null;
        assumeTrue(machineHasNoPi || System.getenv("CI") != null, "A Pi is installed for every user here");
        try (Window window = new Window(home.home(), 1000, 760)) {
            assertThat(window.texts())
                    .contains("Welcome to JorgeX Pi", "~/.nix-profile")
                    .anyMatch(text -> text.startsWith("npm install -g"));
            assertThat(window.controlNames()).noneMatch(String::isBlank);

            window.click("Try the demo");
            assertThat(window.texts()).contains("A setting is misspelt", "1.11.0", "Cleanup");
            window.click("Rename it to collapseChangelog…");
            window.click("Apply the repair");
            window.press(KeyCode.ESCAPE);
            assertThat(window.texts()).contains("All is well");
            window.click("See what a sync would do");
            assertThat(window.controlNames()).contains("Apply the sync");

            window.click("Leave the demo");
            window.click("Health");
            window.click("Show the checks");
            assertThat(window.texts()).contains("Ready for a first sync");
            assertThat(home.path("")).isEmptyDirectory();
        }
    }

    @Test
    void showsThePiThatWasPointedToAndSaysWhenItIsNotThere() throws Exception {
        home.registered()
                .write("../pi/package.json", "{\"name\": \"@earendil-works/pi-coding-agent\", \"version\": \"0.1.2\"}");
        try (Window window = new Window(home.home())) {
            var location = window.model.workspace().getValue().piLocation();

            window.act(() -> location.set(Optional.of(home.path("../pi"))));
            assertThat(window.texts()).contains("0.1.2");

            window.act(() -> location.set(Optional.of(home.path("../project"))));
            assertThat(window.texts()).anyMatch(text -> text.startsWith("There is no Pi at"));

            window.activateByKeyboard("Forget the chosen place");
            assertThat(window.texts()).noneMatch(text -> text.startsWith("There is no Pi at"));
        }
    }
}
