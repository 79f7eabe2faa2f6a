package jorgex.pi.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeoutException;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import jorgex.pi.Sandbox;
import org.fxmisc.richtext.StyleClassedTextArea;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Works the two pages, and the code view that they share, in the smallest window. */
class OwnershipAndHistoryTest {
    private Sandbox home;

    @BeforeEach
    void makeHome(@TempDir Path scratch) {
        home = new Sandbox(scratch).registered();
    }

    @Test
    void theArrowsReachEverySubjectAndEachHasNamedControls() throws Exception {
        home.succeed("sync");
        try (Window window = new Window(home.home())) {
            window.click("Ownership");
            tabTo("Settings, files and receipts", window);
            for (int step = 0; step < 13; step++) {
                assertThat(window.controlNames()).noneMatch(String::isBlank);
                window.press(KeyCode.DOWN);
            }
            assertThat(window.nodes())
                    .filteredOn(node -> node instanceof ListCell<?> cell && cell.isSelected())
                    .extracting(Node::getAccessibleText)
                    .contains("Never touched, Left alone, 17 paths");
            assertThat(window.texts()).contains("~/.engram");
        }
    }

    @Test
    void anUnknownOwnerLeadsToTheFaultWhoseCopyIsMasked() throws Exception {
        try (Window window = new Window(home.home())) {
            window.click("Ownership");
            home.write("settings.json", "{\"apiKey\": \"hunter\",}");
            window.press(KeyCode.F5);
            window.click("Show the fault");
            assertThat(window.texts()).anyMatch(text -> text.matches("settings.json is not valid JSON.*line 1.*"));

            tabTo("Text of settings.json", window);
            window.press(KeyCode.SHORTCUT, KeyCode.A);
            window.press(KeyCode.DELETE);
            window.press(KeyCode.SHORTCUT, KeyCode.C);
            String[] copied = new String[1];
            window.act(() -> copied[0] = Clipboard.getSystemClipboard().getString());
            assertThat(copied[0]).isEqualTo("{\"apiKey\": \"••••••••\",}");

            window.press(KeyCode.TAB);
            assertThat(window.scene().getFocusOwner()).isNotInstanceOf(StyleClassedTextArea.class);
        }
    }

    @Test
    void aDiffIsAsTallAsItsWrappedLines() throws Exception {
        home.write("settings.json", "{\n\t\"a\": \"" + "some words ".repeat(20) + "\",\n\n\"b\": \"日本語\"}");
        try (Window window = new Window(home.home())) {
            window.click("Sync");
            window.click("Review the sync");
            StyleClassedTextArea code = (StyleClassedTextArea) window.scene().lookup(".styled-text-area");
            assertThat(code.getText()).contains("some words");
            assertThat(code.getHeight()).isGreaterThan(7 * 19).isEqualTo(code.getTotalHeightEstimate());
        }
    }

    @Test
    void aLongBrokenFileShowsTheLinesAroundItsFaultDownToTheFootOfThePage() throws Exception {
        String filler = "\n".repeat(20_000);
        home.write("settings.json", "{\n" + filler + "\"b\": 2,,\n" + filler + "}");
        try (Window window = new Window(home.home(), 1440, 900)) {
            window.click("Ownership");
            StyleClassedTextArea code = (StyleClassedTextArea) window.scene().lookup(".styled-text-area");
            assertThat(code.getText().lines())
                    .hasSize(302)
                    .startsWith("// 19851 more lines in the file")
                    .endsWith("// 19852 more lines in the file");
            assertThat(code.getVisibleParagraphs())
                    .anyMatch(line -> line.getText().equals("\"b\": 2,,"));
            assertThat(code.localToScene(code.getLayoutBounds()).getMaxY()).isBetween(850.0, 900.0);
        }
    }

    @Test
    void undoGoesThroughTheReviewAndJoinsTheTimeline() throws Exception {
        Map<String, String> original = home.files();
        try (Window window = new Window(home.home())) {
            window.click("History");
            assertThat(window.texts()).contains("No changes yet");

            home.succeed("sync");
            window.press(KeyCode.F5);
            assertThat(window.texts()).contains("Set the theme to JorgeX", "  \"theme\": \"JorgeX\",");
            assertThat(window.controlNames()).noneMatch(String::isBlank);
            window.click("Hide the diff of settings.json");
            window.press(KeyCode.F5);
            assertThat(window.controlNames()).contains("Show the diff of settings.json");
            window.click("Policy backups");
            assertThat(window.texts()).contains("No policy backups");
            window.click("Changes");

            window.activateByKeyboard("Undo this change…");
            assertThat(window.texts()).anyMatch(text -> text.startsWith("Pi will be unprotected"));
            window.activateByKeyboard("Apply the undo");
            assertThat(home.files()).containsAllEntriesOf(original).doesNotContainKey(Sandbox.POLICY);
            assertThat(window.texts()).contains("Remove the default permission policy");

            window.click("Policy backups");
            assertThat(window.controlNames()).noneMatch(String::isBlank);
            assertThat(window.texts()).contains("  \"permission\": {");
            window.click("Show change 2");
            assertThat(window.texts()).contains("Remove the default permission policy", "Took back change 1 (Sync)");
            window.click("Show change 1");
            assertThat(window.texts()).contains("Set the theme to JorgeX", "Undone by change 2");
        }
    }

    @Test
    void anUndoWithNothingLeftToDoDoesNotSayThatItTakesSomethingBack() throws Exception {
        home.succeed("sync");
        try (Window window = new Window(home.home())) {
            window.click("History");
            home.succeed("cleanup");
            window.click("Undo this change…");
            assertThat(window.texts()).contains("Nothing to change").noneMatch(text -> text.contains("takes back"));
        }
    }

    private static void tabTo(String name, Window window) throws TimeoutException {
        for (int stops = 0; !name.equals(window.scene().getFocusOwner().getAccessibleText()); stops++) {
            assertThat(stops).as("Tab reaches %s", name).isLessThan(30);
            window.press(KeyCode.TAB);
        }
    }
}
