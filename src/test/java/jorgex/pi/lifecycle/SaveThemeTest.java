package jorgex.pi.lifecycle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;
import jorgex.pi.Sandbox;
import jorgex.pi.agent.Refusal;
import jorgex.pi.change.Committer;
import jorgex.pi.theme.Token;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SaveThemeTest {
    private static final Path JORGEX = Sandbox.PRODUCT.asset("themes/JorgeX.json");
    private static final String MINE = "themes/Mine.json";

    private Sandbox home;

    @BeforeEach
    void makeHome(@TempDir Path scratch) {
        home = new Sandbox(scratch);
    }

    @Test
    void aCopyDiffersOnlyInItsNameAndTheChangedColoursAndIsNotOursToCleanUp() throws IOException {
        save(JORGEX, "Mine", Map.of(Token.ACCENT, "208"));
        home.succeed("cleanup");

        assertThat(home.read(MINE))
                .isEqualTo(Files.readString(JORGEX)
                        .replace("\"JorgeX\"", "\"Mine\"")
                        .replace("\"accent\": \"cyan\"", "\"accent\": 208"));
    }

    @Test
    void theOneActionOfASaveNamesTheFirstFewColours() {
        save(JORGEX, "Mine", Map.of(Token.ACCENT, "#ff00aa"));
        assertThat(home.succeed("history").out())
                .contains("Save a copy of JorgeX as Mine, and change accent from cyan to #ff00aa");

        save(
                home.path(MINE),
                null,
                Map.of(
                        Token.ACCENT,
                        "",
                        Token.BORDER,
                        "1",
                        Token.ERROR,
                        "2",
                        Token.SUCCESS,
                        "3",
                        Token.WARNING,
                        "4",
                        Token.TEXT,
                        "5"));
        assertThat(home.succeed("history").out())
                .containsOnlyOnce("In Mine, change")
                .contains("accent from #ff00aa to the terminal's own, border from ", " and 2 more");
    }

    @Test
    void undoPutsBackOnlyTheColoursThatTheUserHasNotChangedSince() {
        save(JORGEX, "Mine", Map.of());
        String copy = home.read(MINE);
        save(home.path(MINE), null, Map.of(Token.ACCENT, "#111111", Token.ERROR, "#222222"));
        home.write(MINE, home.read(MINE).replace("#222222", "#333333"));

        home.succeed("undo");

        assertThat(home.read(MINE)).isEqualTo(copy.replace("\"error\": \"red\"", "\"error\": \"#333333\""));
    }

    @Test
    void undoDeletesACopyUnlessItIsInUseAndCanBringItBack() {
        save(JORGEX, "Mine", Map.of());
        home.write("settings.json", "{\"theme\": \"Mine\"}");
        assertThat(home.succeed("undo").out()).contains("It is the theme in use");

        home.write("settings.json", "{}");
        home.succeed("undo");
        assertThat(home.read(MINE)).isNull();

        home.succeed("undo");
        assertThat(home.read(MINE)).contains("\"Mine\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "../settings", "a/b", "dark", "JorgeX", "Taken", "other", "trailing."})
    void aNameThatIsUnusableOrTakenIsRefused(String name) {
        home.write("themes/other.json", "{\"name\": \"Taken\"}");

        assertThatExceptionOfType(Refusal.class).isThrownBy(() -> save(JORGEX, name, Map.of()));
        assertThat(home.allFiles()).containsOnlyKeys("themes/other.json");
    }

    @Test
    void aColourThatAPiWouldRejectIsRefused() {
        assertThatExceptionOfType(Refusal.class)
                .isThrownBy(() -> save(JORGEX, "Mine", Map.of(Token.ACCENT, "#abc")))
                .withMessageContaining("0.84.2");
    }

    @Test
    void aThemeOutsideTheUsersFolderIsNeverChanged() {
        Path elsewhere = home.write("../project/.pi/themes/a.json", "{\"name\": \"a\", \"colors\": {}}");

        assertThatExceptionOfType(Refusal.class).isThrownBy(() -> save(elsewhere, null, Map.of(Token.ACCENT, "1")));
    }

    private void save(Path source, String copyName, Map<Token, String> colours) {
        new Committer(home.home(), Clock.systemUTC())
                .apply(new Lifecycle(Sandbox.PRODUCT).saveTheme(new ThemeChange(source, copyName, colours)));
    }
}
