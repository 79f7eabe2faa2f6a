package jorgex.pi.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.TextField;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import jorgex.pi.Sandbox;
import jorgex.pi.console.appearance.Themes;
import jorgex.pi.theme.Token;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AppearanceTest {
    private static final String SETTINGS = "{\"theme\": \"slate\"}";

    private Sandbox home;

    @BeforeEach
    void makeHome(@TempDir Path scratch) {
        home = new Sandbox(scratch);
        home.write("settings.json", SETTINGS);
        Themes.write(home, "slate", Map.of(Token.TEXT, "#10e080", Token.BORDER_ACCENT, "#808080"));
    }

    @Test
    void aThemeIsFoundUsedAndUndoneByKeyboard() throws Exception {
        Themes.write(home, "amber", Map.of());
        try (Window window = new Window(home.home())) {
            askToUse("amb", window);
            assertThat(home.read("settings.json")).isEqualTo(SETTINGS);
            window.activateByKeyboard("Apply the theme change");
            assertThat(home.read("settings.json")).contains("\"amber\"");
            assertThat(window.controlNames()).doesNotContain("Use this theme");

            window.click("Undo it…");
            window.click("Apply the undo");
            assertThat(home.read("settings.json")).isEqualTo(SETTINGS);
        }
    }

    @Test
    void onlyAThemeThatLoadsCanBeKeptForOtherTerminals() throws Exception {
        Themes.write(home, "amber", Map.of());
        try (Window window = new Window(home.home())) {
            askToUse("amb", window);
            assertThat(window.controlNames()).anyMatch(name -> name.contains("terminals too"));
            window.click("Cancel");

            home.write("settings.json", "{\"theme\": \"gone\"}");
            window.press(KeyCode.F5);
            window.activateByKeyboard("Use this theme");
            assertThat(window.controlNames())
                    .contains("Apply the theme change")
                    .noneMatch(name -> name.contains("terminals too"));
        }
    }

    @Test
    void pointedTextIsEditedWithThePreviewFollowingAndSaved() throws Exception {
        try (Window window = new Window(home.home())) {
            window.click("Appearance");
            focus("Preview of slate", window);
            window.press(KeyCode.DOWN);
            assertThat(window.texts()).contains("text", "#10e080 · 9.5:1 on the terminal");
            assertThat(colours(window)).contains(0x10e080);

            window.press(KeyCode.ENTER);
            window.press(KeyCode.ENTER);
            window.type("#ff00a");
            assertThat(window.texts()).anyMatch(text -> text.startsWith("Not a colour"));
            assertThat(window.controlNames()).doesNotContain("Save the theme");
            assertThat(colours(window)).contains(0x10e080);
            window.type("a");
            window.press(KeyCode.F5);
            assertThat(((TextField) named("Colour of text", window)).getText()).isEqualTo("#ff00aa");
            assertThat(colours(window)).contains(0xff00aa).doesNotContain(0x10e080);
            assertThat(window.controlNames()).noneMatch(String::isBlank);

            window.click("Save the theme");
            assertThat(window.texts()).anyMatch(text -> text.contains("change text from #10e080 to #ff00aa"));
            window.click("Apply the colour change");
            assertThat(home.read("themes/slate.json")).contains("\"text\": \"#ff00aa\"");
        }
    }

    @Test
    void theTokenBeingEditedIsInViewInTheListAndThePreview() throws Exception {
        try (Window window = new Window(home.home())) {
            window.click("Appearance");
            focus("Preview of slate", window);
            window.press(KeyCode.END);
            window.press(KeyCode.UP);
            window.press(KeyCode.UP);
            window.press(KeyCode.UP);
            window.press(KeyCode.ENTER);
            Node row = window.scene().lookup(".colours .list-cell:selected");
            Bounds list = inScene(named("Tokens", window));
            assertThat(inScene(row).getCenterY()).isBetween(list.getMinY(), list.getMaxY());

            ScrollBar preview = (ScrollBar) window.scene().lookup(".screens > .scroll-bar");
            window.act(() -> preview.setValue(0));
            focus("Brightness", window);
            window.press(KeyCode.HOME);
            assertThat(preview.getValue()).isPositive();
        }
    }

    @Test
    void theSliderReflowsTheHeaderWhoseBlocksHaveNoSeams() throws Exception {
        try (Window window = new Window(home.home(), 1440, 900)) {
            window.click("Appearance");
            Image wide = preview(window);
            // The stem of the J is solid through seven rows of cells.
            assertThat(longestColumnOf(0x10e080, wide)).isGreaterThanOrEqualTo(7 * 14);

            focus("Terminal width in columns", window);
            window.press(KeyCode.HOME);
            assertThat(window.texts()).contains("20 columns · narrow");
            assertThat(longestColumnOf(0x10e080, preview(window))).isLessThan(14);
            assertThat(window.controlNames()).doesNotContain("Replay").noneMatch(String::isBlank);

            window.click("Fit the terminal to the window");
            assertThat(window.texts()).anyMatch(text -> text.endsWith("columns · wide"));
            assertThat(window.controlNames()).contains("Replay");
        }
    }

    @Test
    void aBrokenThemeIsExplainedUntilItIsMendedOutside() throws Exception {
        home.write("themes/slate.json", "{\n\"name\": \"slate\",\n\"colors\": {,}}");
        home.set("JORGEX_PI_MOTION", "reduce");
        try (Window window = new Window(home.home())) {
            window.click("Appearance");
            window.comeAlive();
            window.click("Checks");
            assertThat(window.texts())
                    .contains("Rejects it", "line 3, column 12")
                    .anyMatch(text -> text.contains("Delete that comma"));
            assertThat(window.controlNames()).doesNotContain("Use this theme", "Duplicate");
            assertThat(window.nodes())
                    .anyMatch(node -> node instanceof Button replay
                            && replay.getText().equals("Motion is off")
                            && replay.isDisabled());

            Themes.write(home, "slate", Map.of());
            window.await("Loads it");
        }
    }

    @Test
    void anUnlistedThemeInUseAndBrokenSettingsAreNamed() throws Exception {
        home.write("settings.json", "{\"theme\": \"dark\"}");
        try (Window window = new Window(home.home())) {
            window.click("Appearance");
            assertThat(window.texts()).contains("In use: Pi’s “dark” theme");
            assertThat(window.controlNames()).contains("Use this theme");

            home.write("settings.json", "{\"theme\": \"system\"}");
            window.press(KeyCode.F5);
            assertThat(window.texts())
                    .contains("In use: Pi’s “system” theme")
                    .anyMatch(text -> text.contains("from your terminal’s colours"));

            home.write("settings.json", "{\n,}");
            window.press(KeyCode.F5);
            assertThat(window.texts()).anyMatch(text -> text.startsWith("settings.json") && text.contains("line 2"));
            assertThat(window.controlNames()).doesNotContain("Use this theme");
        }
    }

    @Test
    void pointingToPiAddsItsThemes() throws Exception {
        Path pi = Themes.installPi(home, "0.84.2");
        try (Window window = new Window(home.home())) {
            window.click("Appearance");
            window.act(() -> ((Button) window.scene().lookup(".button.pi")).fire());
            TextField path = (TextField) named("Where Pi is installed", window);
            window.act(() -> path.setText("~/nowhere"));
            window.activateByKeyboard("Look there");
            assertThat(window.texts()).contains("~/nowhere").anyMatch(text -> text.startsWith("There is no Pi at"));
            assertThat(window.controlNames()).noneMatch(String::isBlank);

            window.act(() -> path.setText(pi.toString()));
            window.activateByKeyboard("Look there");
            window.press(KeyCode.ESCAPE);
            assertThat(window.texts()).contains("Pi 0.84.2", "Built into Pi");
        }
    }

    private static Node named(String name, Window window) {
        return window.nodes().stream()
                .filter(node -> String.valueOf(node.getAccessibleText()).startsWith(name))
                .findFirst()
                .orElseThrow();
    }

    private static Bounds inScene(Node node) {
        return node.localToScene(node.getLayoutBounds());
    }

    private static void askToUse(String query, Window window) throws Exception {
        window.click("Appearance");
        focus("Search themes", window);
        window.type(query);
        window.activateByKeyboard("Use this theme");
    }

    private static void focus(String name, Window window) throws Exception {
        window.act(named(name, window)::requestFocus);
    }

    private static Image preview(Window window) throws Exception {
        Node grid = named("Preview of", window);
        Image[] picture = new Image[1];
        window.act(() -> picture[0] = grid.snapshot(null, null));
        return picture[0];
    }

    private static Set<Integer> colours(Window window) throws Exception {
        Image picture = preview(window);
        Set<Integer> colours = new HashSet<>();
        for (int y = 0; y < picture.getHeight(); y++) {
            for (int x = 0; x < picture.getWidth(); x++) {
                colours.add(rgb(picture, x, y));
            }
        }
        return colours;
    }

    private static int longestColumnOf(int colour, Image picture) {
        int longest = 0;
        for (int x = 0; x < picture.getWidth(); x++) {
            for (int y = 0, run = 0; y < picture.getHeight(); y++) {
                run = rgb(picture, x, y) == colour ? run + 1 : 0;
                longest = Math.max(longest, run);
            }
        }
        return longest;
    }

    private static int rgb(Image picture, int x, int y) {
        return picture.getPixelReader().getArgb(x, y) & 0xffffff;
    }
}
