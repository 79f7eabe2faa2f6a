package jorgex.pi.console.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import jorgex.pi.Sandbox;
import jorgex.pi.console.Bench;
import jorgex.pi.lifecycle.Lifecycle;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReviewModelTest {
    private Sandbox sandbox;
    private Bench bench;

    @BeforeEach
    void openBench(@TempDir Path scratch) {
        sandbox = new Sandbox(scratch).registered();
        bench = new Bench(sandbox);
    }

    @Test
    void keepsOurOwnRecordsForTheDetails() {
        Review review = shown(reviewOfSync()).review();

        assertThat(review.diffs().files())
                .extracting(Diffs.FileDiff::name)
                .containsExactlyInAnyOrder("settings.json", "models.json", Sandbox.POLICY);
        assertThat(review.diffs().records())
                .hasSize(3)
                .allMatch(file -> file.name().startsWith("jorgex-pi/"));
    }

    @Test
    void aRefreshNeverSwapsThePlanAndAStaleOneNeedsAgreeingToAgain() {
        ReviewModel model = reviewOfSync();
        Review first = shown(model).review();
        sandbox.write("settings.json", "{\"theme\": \"mine\"}");
        Map<String, String> edited = sandbox.allFiles();

        model.refresh();
        bench.finishJobs();
        assertThat(shown(model).review()).isSameAs(first);

        apply(model);
        assertThat(shown(model).changedFile()).isEqualTo("settings.json");
        assertThat(sandbox.allFiles()).isEqualTo(edited);

        apply(model);
        assertThat(model.state().getValue()).isInstanceOf(ReviewModel.Done.class);
        assertThat(sandbox.read("settings.json")).contains("mine", "defaultModel");
    }

    @Test
    void appliesOnceHoweverOftenItIsAsked() {
        ReviewModel model = reviewOfSync();

        model.apply();
        model.optionTicked().set(false);
        apply(model);

        assertThat(model.state().getValue()).isInstanceOf(ReviewModel.Done.class);
        assertThat(sandbox.read("settings.json")).contains("defaultModel");
    }

    @Test
    void offersNeitherApplyNorTheOptionWhereTheyWouldDoNothing() {
        sandbox.succeed("sync");

        ReviewModel model = reviewOfSync();

        assertThat(model.canApply()).isFalse();
        assertThat(model.offersOption()).isFalse();
    }

    @Test
    void untickingGetsPastAModelsFileThatIsManagedElsewhere() {
        assertThat(sandbox.write("models.json", "{\"providers\": {}}").toFile().setReadOnly())
                .isTrue();
        ReviewModel model = reviewOfSync();
        assertThat(refusal(model).problem().code()).isEqualTo("MANAGED_ELSEWHERE");
        assertThat(model.offersOption()).isTrue();

        model.optionTicked().set(false);

        assertThat(model.canApply()).isTrue();
    }

    @Test
    void aLockThatIsHeldRefusesTheApplyAndPlanningAgainRecovers() throws Exception {
        ReviewModel model = reviewOfSync();
        Path lock = Files.createDirectory(sandbox.path("settings.json.lock"));

        apply(model);
        assertThat(refusal(model).problem().code()).isEqualTo("CONFIG_LOCKED");
        assertThat(refusal(model).changed()).isFalse();

        Files.delete(lock);
        model.refresh();
        bench.finishJobs();
        assertThat(refusal(model).problem().code())
                .as("an outside edit does not hide it")
                .isEqualTo("CONFIG_LOCKED");

        model.planAgain();
        bench.finishJobs();
        assertThat(model.canApply()).isTrue();
    }

    @Test
    void aPlanThatWasRefusedAppearsOnceTheFileIsMended() {
        sandbox.write("settings.json", "{,}");
        ReviewModel model = reviewOfSync();
        sandbox.write("settings.json", "{}");

        model.refresh();
        assertThat(refusal(model).problem().code()).as("until the answer").isEqualTo("INVALID_JSON");
        bench.finishJobs();

        assertThat(model.canApply()).isTrue();
    }

    @Test
    void anUnexpectedFailureIsShownWithoutItsMessage() {
        ReviewModel model = new ReviewModel(bench.workspace(), new Proposal("repair", _ -> {
            throw new IllegalArgumentException("sk-very-secret");
        }));
        bench.finishJobs();

        assertThat(refusal(model).problem().toString()).contains("INTERNAL").doesNotContain("sk-very-secret");
    }

    private ReviewModel reviewOfSync() {
        Lifecycle lifecycle = bench.workspace().lifecycle();
        var option = new Proposal.Option("Model", "", lifecycle.sync(true));
        var model = new ReviewModel(bench.workspace(), new Proposal("sync", lifecycle.sync(false), option));
        bench.finishJobs();
        return model;
    }

    private void apply(ReviewModel model) {
        model.apply();
        bench.finishJobs();
    }

    private static ReviewModel.Reviewing shown(ReviewModel model) {
        return (ReviewModel.Reviewing) model.state().getValue();
    }

    private static ReviewModel.Refused refusal(ReviewModel model) {
        return (ReviewModel.Refused) model.state().getValue();
    }
}
