package jorgex.pi.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import jorgex.pi.Sandbox;
import jorgex.pi.host.trial.Trial;
import jorgex.pi.lifecycle.bundle.Companion;
import jorgex.pi.scratch.DemoActivity;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ActivityPagesTest {
    private Sandbox home;

    @BeforeEach
    void makeHome(@TempDir Path scratch) throws IOException {
        home = new Sandbox(scratch.toRealPath());
    }

    @Test
    void workShowsClaimsApartAndTidiesOnlyAfterAConfirmation() throws Exception {
        try (Window window = new Window(home.home(), 1440, 900)) {
            window.click("Work");
            assertThat(window.texts()).contains("No work in this project");
            DemoActivity.writeTo(home.home(), Instant.now());
            window.click("Health");
            window.click("Work");
            assertThat(window.texts())
                    .contains("Evidenced", "Claimed", "PRE: SC-04 has no task.", "Make the frost alert test reliable");

            window.click("Tidy up…");
            assertThat(window.texts()).contains("UES traces", "This cannot be undone.");
            assertThat(home.path("../project/.ues-traces")).isNotEmptyDirectory();
            window.click("Delete 26.4 KiB");
            assertThat(home.path("../project/.ues-traces")).isEmptyDirectory();
        }
    }

    @Test
    void usageIsCountedOnlyWhenItsPageIsOpened() throws Exception {
        DemoActivity.writeTo(home.home(), Instant.now());
        try (Window window = new Window(home.home(), 1440, 900)) {
            window.rehearse();
            assertThat(home.path("../home/.cache")).doesNotExist();
            window.click("Usage");
            assertThat(window.texts()).contains("56", "$60.47");
            window.activateByKeyboard("Tokens");
            window.press(KeyCode.RIGHT);
            window.click("Model");
            assertThat(window.texts()).contains("ollama/qwen3-coder").anyMatch(text -> text.startsWith("Highest: $"));
            assertThat(window.controlNames()).doesNotContain("");
        }
    }

    @Test
    void aTrialIsMadeVerifiedAndDeleted() throws Exception {
        home.write("install/current-version", "1.11.0");
        String pi = "install/releases/1.11.0/node_modules/@earendil-works/pi-coding-agent/";
        home.write(pi + "package.json", "{\"name\": \"@earendil-works/pi-coding-agent\", \"version\": \"1.11.0\"}");
        assertThat(home.write(pi + "pi", "#!/bin/sh\n").toFile().setExecutable(true))
                .isTrue();
        home.fetched(Companion.WEB).write("settings.json", "{\"packages\": [\"npm:pi-web-access\"]}");
        try (Window window = new Window(home.home(), 1440, 900)) {
            window.click("Trials");
            window.click("New trial…");
            window.click("Make the trial");
            assertThat(window.texts()).contains("That cannot name a trial.");
            window.enter("Name");
            window.type("lean");
            window.click("npm:pi-web-access");
            window.click("Make the trial");
            assertThat(window.texts()).contains("jorgex-pi trial run lean", "Package pi-web-access");

            for (int number = 0; number < 102; number++) {
                home.write("prompts/" + number + ".md", "Since the copy was made");
            }
            window.press(KeyCode.F5);
            assertThat(window.texts()).contains("and 3 more, which jorgex-pi trial compare lean lists");

            window.click("Verify with Pi");
            assertThat(window.texts()).contains("Could not verify", "Pi ended without an answer.");
            window.click("Close");
            window.click("Delete the trial…");
            window.click(window.controlNames().stream()
                    .filter(name -> name.matches("Delete \\d.*"))
                    .findFirst()
                    .orElseThrow());
            assertThat(window.texts()).contains("Try it on a copy first");
        }
    }

    @Test
    void escapeWaitsForWorkThatCannotBeStopped() throws Exception {
        DemoActivity.writeTo(home.home(), Instant.now());
        try (Window window = new Window(home.home(), 1440, 900)) {
            window.click("Work");
            window.click("Tidy up…");
            assertThat(staysOpenOnEscapeAfter("Delete 26.4 KiB", window)).isTrue();

            window.click("Trials");
            window.click("New trial…");
            assertThat(staysOpenOnEscapeAfter("Make the trial", window)).isTrue();
            window.click("Cancel");
            assertThat(window.texts()).doesNotContain("Make the trial");
        }
    }

    @Test
    void trialsAreReadOnlyWhenTheirPageIsOpened() throws Exception {
        try (Window window = new Window(home.home())) {
            window.rehearse();

            assertThat(window.model.workspace().getValue().sources().paths())
                    .doesNotContain(Trial.directoryIn(home.environment()));
        }
    }

    /** Both happen in one turn of the FX thread, so the work cannot have been answered in between. */
    @Test
    void transcriptsAreFollowedByTheUsagePageAlone() throws Exception {
        try (Window window = new Window(home.home(), 1440, 900)) {
            window.comeAlive();
            window.click("Usage");
            assertThat(window.texts()).contains("No sessions yet");

            DemoActivity.writeTo(home.home(), Instant.now());
            window.await("$60.47");

            assertThat(window.model.workspace().getValue().sources().paths())
                    .noneMatch(path -> path.startsWith(home.path("sessions")));
        }
    }

    private static boolean staysOpenOnEscapeAfter(String action, Window window) throws TimeoutException {
        Button button = window.nodes().stream()
                .filter(Button.class::isInstance)
                .map(Button.class::cast)
                .filter(each -> action.equals(each.getText()))
                .findFirst()
                .orElseThrow();
        Node dialog = window.scene().lookup(".modal");
        AtomicBoolean isOpen = new AtomicBoolean();
        window.act(() -> {
            button.fire();
            dialog.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.ESCAPE, false, false, false, false));
            isOpen.set(dialog.getScene() != null);
        });
        return isOpen.get();
    }
}
