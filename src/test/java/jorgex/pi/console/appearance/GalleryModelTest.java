package jorgex.pi.console.appearance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import jorgex.pi.Sandbox;
import jorgex.pi.console.Bench;
import jorgex.pi.console.review.ReviewModel;
import jorgex.pi.theme.Rgb;
import jorgex.pi.theme.Terminal;
import jorgex.pi.theme.Token;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GalleryModelTest {
    private Sandbox home;
    private Bench bench;
    private GalleryModel model;

    @BeforeEach
    void openAHomeWithTwoThemes(@TempDir Path scratch) {
        home = new Sandbox(scratch);
        home.write("settings.json", "{\"theme\": \"slate\"}");
        Themes.write(home, "slate", Map.of());
        Themes.write(home, "Amber", Map.of(Token.ACCENT, "#ffaa00"));
        bench = new Bench(home);
        bench.workspace().piLocation().set(Optional.of(Themes.installPi(home, "0.85.1")));
        model = new GalleryModel(bench.workspace());
        refresh();
    }

    @Test
    void opensOnTheThemeInUseAmongGroupsInOrder() {
        assertThat(model.cards().getValue())
                .extracting(card -> card.group() + ": " + card.name() + ", "
                        + ThemeBadge.of(card).word())
                .containsExactly(
                        "JorgeX: JorgeX, Dark",
                        "Yours: Amber, Dark",
                        "Yours: slate, In use",
                        "Built into Pi: dark, Dark",
                        "Built into Pi: light, Dark");
        assertThat(current().name()).isEqualTo("slate");
    }

    @Test
    void aSearchWithoutMatchesLeavesTheThemeOnShowAndEditable() {
        model.query().set("YOURS  amb");
        assertThat(model.matches().items().getValue()).extracting(Card::name).containsExactly("Amber");

        model.query().set("no such theme");
        model.setColour(Token.ERROR, "#ff0000");
        assertThat(model.matches().items().getValue()).isEmpty();
        assertThat(current().theme().colour(Token.ERROR)).isEqualTo(Rgb.of(0xff0000));

        model.query().set("");
        assertThat(current().name()).isEqualTo("Amber");
    }

    @Test
    void aRefreshThatFindsNothingNewKeepsEveryCard() {
        List<Card> before = model.cards().getValue();
        refresh();
        assertThat(model.cards().getValue()).isEqualTo(before);
    }

    @Test
    void aDraftWritesNothingAndOutlivesItsFileBeingReplaced() throws IOException {
        Map<String, String> before = home.allFiles();
        model.setColour(Token.ACCENT, "#112233");
        assertThat(home.allFiles()).isEqualTo(before);

        Files.delete(home.path("themes/slate.json"));
        refresh();
        Themes.write(home, "slate", Map.of(Token.ERROR, "#ff0000"));
        refresh();
        model.query().set("slate");

        assertThat(current().theme().colour(Token.ACCENT)).isEqualTo(Rgb.of(0x112233));
        assertThat(current().theme().colour(Token.ERROR)).isEqualTo(Rgb.of(0xff0000));
    }

    @Test
    void savingInPlaceChangesOnlyThatColour() {
        String before = home.read("themes/slate.json");
        model.setColour(Token.ACCENT, "#112233");
        model.setColour(Token.ERROR, "9");
        model.resetColour(Token.ERROR);
        apply(model.reviewSave());

        assertThat(home.read("themes/slate.json"))
                .isEqualTo(before.replace("\"accent\": \"grey\"", "\"accent\": \"#112233\""));
        assertThat(current().draft()).isNull();
    }

    @Test
    void changingAThemeThatIsNotTheUsersSavesACopyUnderAFreeName() {
        Themes.write(home, "dark-copy", Map.of());
        refresh();
        String builtIn = home.read("../elsewhere/theme/dark.json");
        model.query().set("built");
        model.setColour(Token.ACCENT, "#112233");
        apply(model.reviewSave());

        assertThat(current().file()).isEqualTo(home.path("themes/dark-copy-2.json"));
        assertThat(current().theme().colour(Token.ACCENT)).isEqualTo(Rgb.of(0x112233));
        assertThat(model.cards().getValue()).allMatch(card -> card.draft() == null);
        assertThat(home.read("../elsewhere/theme/dark.json")).isEqualTo(builtIn);
    }

    @Test
    void aRefusedSaveKeepsTheDraft() {
        model.nameCopy("Amber");
        ReviewModel review = model.reviewSave();
        bench.finishJobs();

        assertThat(review.state().getValue()).isInstanceOf(ReviewModel.Refused.class);
        assertThat(current().draft().copyName()).isEqualTo("Amber");
    }

    @ParameterizedTest
    @CsvSource({"true, Amber", "false, slate/Amber"})
    void aThemeIsUsedEverywhereOrAsHalfOfAPair(boolean everywhere, String setting) {
        model.query().set("Amber");
        ReviewModel review = model.reviewUse();
        bench.finishJobs();
        assertThat(review.offersOption()).isTrue();
        review.optionTicked().set(everywhere);
        apply(review);

        assertThat(home.read("settings.json")).isEqualTo("{\"theme\": \"" + setting + "\"}");
    }

    @Test
    void thePlanJudgesForThePiThatWasPointedTo() {
        home.write(
                "themes/Amber.json",
                home.read("themes/Amber.json").replace("{\"name", "{\"note\": \"1.11.0 rejects this\", \"name"));
        refresh();
        model.query().set("Amber");
        apply(model.reviewUse());

        assertThat(home.read("settings.json")).contains("Amber");
    }

    @ParameterizedTest
    @CsvSource({"cccccc, ccc", "accent, acent"})
    void aThemeThatTheInstalledPiRejectsOrCrashesOnCannotBeUsed(String sound, String unsound) {
        home.write("themes/slate.json", home.read("themes/slate.json").replace(sound, unsound));
        refresh();

        assertThat(current().isUsable()).isFalse();
        assertThat(ThemeBadge.of(current()).word()).isEqualTo("Set, but broken");
    }

    @ParameterizedTest
    @CsvSource({
        "' #F80 ', #ff8800",
        "oklch(1 0 0), #ffffff",
        "208, 208",
        "grey, grey",
        "'', ''",
        "256,",
        "#12345,",
        "gray,"
    })
    void theEditorTakesWhatEveryPiReads(String typed, String written) {
        ColourModel colours = new ColourModel(model, new PreviewModel(model, home.environment()));

        assertThat(colours.type(typed)).isEqualTo(written != null);
        assertThat(colours.written()).isEqualTo(written == null ? "grey" : written);
        assertThat(current().theme().isPortable()).isTrue();
    }

    @Test
    void aMistypedColourGoesBackToWhatItWasBeforeTheTyping() {
        model.query().set("built");
        PreviewModel preview = new PreviewModel(model, home.environment());
        ColourModel colours = new ColourModel(model, preview);
        List<String> mistake = List.of("", "#", "#123", "#12345");
        mistake.forEach(colours::type);
        assertThat(current().draft()).isNull();

        colours.type("#ff00aa");
        colours.endTyping();
        mistake.forEach(colours::type);
        assertThat(colours.written()).isEqualTo("#ff00aa");
        assertThat(preview.specimen().getValue().name()).isEqualTo("dark-copy, not saved");
    }

    @Test
    void aDraftIsComparedWithItsSavedSelfInTheChosenTerminal() {
        PreviewModel preview = new PreviewModel(model, home.environment());
        preview.rivalKey().set(current().key());
        model.setColour(Token.ACCENT, "#fe0101");
        preview.background().set(Optional.of(Terminal.LIGHT));
        preview.only256().set(true);

        Specimen rival = preview.rival().getValue().orElseThrow();
        assertThat(preview.specimen().getValue().value(Token.ACCENT)).isEqualTo("colour 196");
        assertThat(rival.value(Token.ACCENT)).isEqualTo("colour 252");
        assertThat(rival.terminal().background()).isEqualTo(Rgb.of(0xffffff));
    }

    private Card current() {
        return model.current().getValue();
    }

    private void refresh() {
        model.refresh();
        bench.finishJobs();
    }

    private void apply(ReviewModel review) {
        bench.finishJobs();
        review.apply();
        bench.finishJobs();
    }
}
