package jorgex.pi.realpi;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What Pi itself makes of an agent directory after sync and after cleanup. */
@Tag("real-pi")
@ParameterizedClass(name = "{0}")
@EnumSource(PiRelease.class)
class LifecycleIT {
    private static final String CYAN = "#22D3EE";

    private final PiRelease pi;
    private PiHome home;

    LifecycleIT(PiRelease pi) {
        this.pi = pi;
    }

    @BeforeEach
    void signIn(@TempDir Path scratch) throws Exception {
        home = new PiHome(scratch);
        home.signInToCodex();
    }

    @Test
    void theReleaseIsTheOneNamed() throws Exception {
        assertThat(home.run(pi.program(), "--version").stdout().strip()).isEqualTo(pi.version());
    }

    @Test
    void afterSyncPiStartsCleanlyWithTheThemeAndTheLargerWindow() throws Exception {
        home.jorgex("sync");

        JsonNode model = home.activeModel(pi);
        assertThat(model.path("provider").asString()).isEqualTo("openai-codex");
        assertThat(model.path("id").asString()).isEqualTo("gpt-5.6-sol");
        assertThat(model.path("contextWindow").asInt()).isEqualTo(872_000);
        assertThat(home.listModels(pi).stderr()).isEmpty();
        Screen screen = home.screen(pi);
        assertThat(screen.complaints()).isEmpty();
        assertThat(screen.text()).contains("/872k", "gpt-5.6-sol");
        assertThat(screen.colours()).contains(CYAN).isSubsetOf(palette());
    }

    /** The control for the test above: its checks of the screen do tell a loaded theme from a missing one. */
    @Test
    void withoutTheThemeFilePiComplainsAndPaintsOtherColours() throws Exception {
        home.jorgex("sync");
        Files.delete(home.file("themes/JorgeX.json"));

        Screen screen = home.screen(pi);

        assertThat(screen.complaints()).anyMatch(line -> line.contains("Theme not found: JorgeX"));
        assertThat(screen.colours()).doesNotContain(CYAN);
    }

    @Test
    void afterCleanupPiIsAsBefore() throws Exception {
        // A first start lets Pi write the settings.json that a user would have.
        home.screen(pi);
        Screen before = home.screen(pi);
        String settings = home.read("settings.json");
        JsonNode model = home.activeModel(pi);
        Child.Output catalogue = home.listModels(pi);

        home.jorgex("sync");
        assertThat(home.listModels(pi)).isNotEqualTo(catalogue);
        assertThat(home.screen(pi).colours()).isNotEqualTo(before.colours());
        home.jorgex("cleanup");

        assertThat(home.read("settings.json")).isEqualTo(settings);
        assertThat(home.file("models.json")).doesNotExist();
        assertThat(home.file("themes/JorgeX.json")).doesNotExist();
        assertThat(home.activeModel(pi)).isEqualTo(model);
        assertThat(home.listModels(pi)).isEqualTo(catalogue);
        Screen after = home.screen(pi);
        assertThat(after.complaints()).isEmpty();
        assertThat(after.colours()).isEqualTo(before.colours());
    }

    @Test
    void cleanupKeepsWhatPiSavedSinceSync() throws Exception {
        home.jorgex("sync");
        home.screen(pi);

        home.jorgex("cleanup");

        JsonNode settings = JsonMapper.shared().readTree(home.read("settings.json"));
        assertThat(settings.path("lastChangelogVersion").asString()).isEqualTo(pi.version());
        assertThat(settings.propertyNames())
                .doesNotContain("defaultProvider", "defaultModel", "theme", "quietStartup", "hideThinkingBlock");
        assertThat(home.screen(pi).complaints()).isEmpty();
    }

    private static List<String> palette() {
        JsonNode theme = JsonMapper.shared().readTree(Path.of("assets/themes/JorgeX.json"));
        return theme.required("vars").valueStream().map(JsonNode::asString).toList();
    }
}
