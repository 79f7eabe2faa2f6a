package jorgex.pi.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import jorgex.pi.Sandbox;
import jorgex.pi.lifecycle.bundle.Companion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InstallPageTest {
    @TempDir
    Path scratch;

    @Test
    void anInstallAsksBeforeItFetchesAndCanBeTakenOutAgain() throws Exception {
        Sandbox home = new Sandbox(scratch).fetched(Companion.PERMISSIONS, Companion.SUBAGENTS, Companion.QUESTIONS);
        try (Window window = new Window(home.home(), 1440, 900)) {
            window.click("Sync");
            assertThat(window.controlNames()).doesNotContain("Review the uninstall");
            window.click("Review the install");
            assertThat(window.texts()).contains("npm:pi-web-access@0.28.0").doesNotContain("npm:pi-subagents@0.67.0");
            window.click("Fetch 1 package");
            assertThat(window.texts()).anyMatch(text -> text.startsWith("Pi is in none of the usual places"));
            window.click("Go on without them");
            assertThat(home.path("settings.json")).doesNotExist();
            window.click("Apply the install");
            assertThat(window.texts()).contains("JorgeX is installed");
            assertThat(home.read("settings.json")).contains("pi-subagents").doesNotContain("pi-web-access");

            window.click("Finish");
            window.activateByKeyboard("Review the uninstall");
            window.click("Apply the uninstall");
            assertThat(home.path("settings.json")).doesNotExist();
        }
    }

    @Test
    void theConfigurationListsTheAgentsWithTheirBoundaries() throws Exception {
        Sandbox home = new Sandbox(scratch).fetched(Companion.values());
        home.succeed("install");
        try (Window window = new Window(home.home())) {
            window.click("Configuration");
            window.enter("Search what is in effect");
            window.type("security-auditor");
            assertThat(window.texts()).contains("Runnable", "read, grep, find, ls, git_read, contact_supervisor");
        }
    }
}
