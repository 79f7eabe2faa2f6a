package jorgex.pi.realpi;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Cleanup cannot delete a models.json that the user has added to. Pi must still accept what is left. */
@Tag("real-pi")
@ParameterizedClass(name = "{0}")
@EnumSource(PiRelease.class)
class EditedModelsIT {
    private static final String ROOT = "";

    private final PiRelease pi;
    private PiHome home;

    EditedModelsIT(PiRelease pi) {
        this.pi = pi;
    }

    @BeforeEach
    void sync(@TempDir Path scratch) throws Exception {
        home = new PiHome(scratch);
        home.signInToCodex();
        home.jorgex("sync");
    }

    @ParameterizedTest(name = "inside \"{0}\"")
    @ValueSource(strings = {ROOT, "providers", "openai-codex", "modelOverrides", "gpt-5.6-sol"})
    void aComment(String container) throws Exception {
        cleanUpAfterAdding(container, "// ask before changing this");
    }

    @Test
    void anotherTopLevelKey() throws Exception {
        cleanUpAfterAdding(ROOT, "\"note\": \"mine\",");
    }

    @Test
    void anotherProvider() throws Exception {
        String catalogue = cleanUpAfterAdding("providers", """
                "local": {"baseUrl": "http://127.0.0.1/v1", "api": "openai-completions", "apiKey": "unused", \
                "models": [{"id": "my-model"}]},""");

        assertThat(catalogue).contains("my-model");
    }

    @Test
    void anotherSettingOfTheProvider() throws Exception {
        cleanUpAfterAdding("openai-codex", "\"headers\": {\"X-Team\": \"mine\"},");
    }

    /** A name alone is not enough for Pi: it wants a provider to change something. */
    @Test
    void aNameForTheProvider() throws Exception {
        cleanUpAfterAdding("openai-codex", "\"name\": \"My Codex\",");
    }

    @Test
    void anotherModelsOverride() throws Exception {
        cleanUpAfterAdding("modelOverrides", "\"gpt-5.6-luna\": {\"maxTokens\": 64000},");
    }

    @Test
    void anotherOverrideOfTheSameModel() throws Exception {
        String catalogue = cleanUpAfterAdding("gpt-5.6-sol", "\"maxTokens\": 64000,");

        assertThat(catalogue).containsPattern("gpt-5\\.6-sol +272K +64K");
    }

    /** The control: these are what a careless cleanup would leave, and Pi does report them. */
    @ParameterizedTest
    @ValueSource(strings = {"{}", "{\"providers\": {\"openai-codex\": {\"modelOverrides\": {}}}}"})
    void piWarnsAboutEmptyContainers(String leftOver) throws Exception {
        home.write("models.json", leftOver);

        assertThat(home.listModels(pi).stderr()).contains("models.json");
    }

    /** Gives Pi's list of models after the cleanup. */
    private String cleanUpAfterAdding(String container, String line) throws Exception {
        String opening = container.equals(ROOT) ? "\\{" : Pattern.quote('"' + container + '"') + ":\\s*\\{";
        String edited = home.read("models.json").replaceFirst(opening, "$0\n" + Matcher.quoteReplacement(line) + "\n");
        home.write("models.json", edited);
        Child.Output before = home.listModels(pi);
        assertThat(before.stderr()).as("Pi on%n%s", edited).isEmpty();
        assertThat(before.stdout()).containsPattern("gpt-5\\.6-sol +872K");

        home.jorgex("cleanup");

        String left = home.read("models.json");
        assertThat(left).contains(line.replaceFirst(",$", ""));
        Child.Output after = home.listModels(pi);
        assertThat(after.stderr()).as("Pi on%n%s", left).isEmpty();
        assertThat(after.stdout()).containsPattern("gpt-5\\.6-sol +272K");
        return after.stdout();
    }
}
