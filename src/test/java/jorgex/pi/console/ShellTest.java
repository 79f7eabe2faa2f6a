package jorgex.pi.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.scene.control.Control;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import jorgex.pi.Sandbox;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What surrounds every page: live refresh, the command palette, toasts and the About box. */
class ShellTest {
    private Sandbox home;

    @BeforeEach
    void makeHome(@TempDir Path scratch) {
        home = new Sandbox(scratch).installed();
    }

    @Test
    void aSwitchOfPageLeavesTheKeyboardAtTheStartOfTheNewOne() throws Exception {
        try (Window window = new Window(home.home())) {
            window.rehearse();
            window.press(KeyCode.SHORTCUT, KeyCode.DIGIT7);
            window.enter("Type a shell command");

            window.press(KeyCode.SHORTCUT, KeyCode.DIGIT6);
            assertThat(window.scene().getFocusOwner()).isNotInstanceOf(Control.class);

            window.press(KeyCode.TAB);
            assertThat(window.scene().getFocusOwner().getAccessibleText()).isEqualTo("Search what is in effect");
        }
    }

    @Test
    void readiesTheOtherPagesUnseenAndTheyStillReadAfreshWhenVisited() throws Exception {
        try (Window window = new Window(home.home())) {
            window.press(KeyCode.TAB);
            String focused = window.focused();
            List<String> texts = window.texts();
            Map<String, String> files = home.files();

            window.rehearse();

            assertThat(window.texts()).containsExactlyInAnyOrderElementsOf(texts);
            assertThat(window.focused()).isEqualTo(focused);
            assertThat(home.files()).isEqualTo(files);

            home.succeed("sync");
            window.act(() -> {
                window.model.destination().set(Destination.named("history"));
                assertThat(window.scene().getRoot().lookupAll(".label"))
                        .as("loaded before the visit")
                        .anyMatch(label -> ((Labeled) label).getText().equals("No changes yet"));
            });
            assertThat(window.texts()).doesNotContain("No changes yet");
        }
    }

    @Test
    void showsAnOutsideEditToALinkedFileOfTheProject() throws Exception {
        home.succeed("sync");
        Files.createSymbolicLink(home.path("../project/.mcp.json"), home.write("../dotfiles/mcp.json", "{}"));
        try (Window window = new Window(home.home())) {
            window.comeAlive();
            window.await("All is well");

            home.write("../dotfiles/mcp.json", "{\"mcpServers\": {\"context7\": {}}}");

            window.await("Context7 is blocked");
        }
    }

    @Test
    void thePaletteFindsACommandAndItsChangeCanBeUndoneFromTheToast() throws Exception {
        home.succeed("sync");
        Map<String, String> synced = home.files();
        try (Window window = new Window(home.home())) {
            window.press(KeyCode.SHORTCUT, KeyCode.K);
            assertThat(window.controlNames()).containsExactly("Search the commands");
            window.type("latest UND");
            assertThat(window.texts()).contains("1 command");
            window.press(KeyCode.ENTER);
            window.click("Apply the undo");
            assertThat(window.texts()).contains("Change taken back", "Ready for a first sync");

            window.activateByKeyboard("Redo…");
            window.click("Apply the redo");
            assertThat(window.texts()).contains("Change made again");
            assertThat(home.files()).containsAllEntriesOf(synced);
            window.click("Dismiss");
            assertThat(window.texts()).doesNotContain("Change made again");
        }
    }

    @Test
    void thePaletteOffersRecentsAndRunsNothingWhenNothingMatches() throws Exception {
        try (Window window = new Window(home.home())) {
            window.act(() -> window.model.useProject(home.path("../orchard")));
            window.act(() -> window.model.useProject(null));

            window.press(KeyCode.SHORTCUT, KeyCode.K);
            window.type("zzz");
            window.press(KeyCode.ENTER);
            assertThat(window.texts()).contains("No command has these words.");
            window.press(KeyCode.ESCAPE);

            window.click("Search the commands");
            window.type("open orchard");
            window.press(KeyCode.ENTER);
            assertThat(window.model.home().project()).isEqualTo(home.path("../orchard"));
        }
    }

    @Test
    void theAboutBoxHasTheShortcutsAndTheLicencesAndBlocksShortcutsBeneath() throws Exception {
        try (Window window = new Window(home.home())) {
            window.press(KeyCode.F1);
            window.activateByKeyboard("Show the licence of Iosevka");
            window.press(KeyCode.SHORTCUT, KeyCode.DIGIT2);

            assertThat(window.texts())
                    .contains("Undo the latest change…", "Window and choices")
                    .anyMatch(text -> text.contains("Reserved Font"));
            assertThat(window.controlNames()).noneMatch(String::isBlank);
            assertThat(window.model.destination().get().name()).isEqualTo("health");
        }
    }
}
