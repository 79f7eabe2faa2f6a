package jorgex.pi.console.sync;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import jorgex.pi.Sandbox;
import jorgex.pi.console.Bench;
import jorgex.pi.console.review.ReviewModel;
import jorgex.pi.console.state.Load;
import jorgex.pi.console.sync.Prospect.Fate;
import jorgex.pi.console.sync.SyncModel.Finished;
import jorgex.pi.console.sync.SyncModel.Step;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SyncModelTest {
    private Sandbox sandbox;
    private Bench bench;
    private SyncModel model;

    @BeforeEach
    void openPage(@TempDir Path scratch) {
        sandbox = new Sandbox(scratch).registered();
        bench = new Bench(sandbox);
        model = new SyncModel(bench.workspace());
    }

    @Test
    void walksTheFourStepsAndComesBackToFreshChoices() {
        List<Step> steps = new ArrayList<>();
        model.step().subscribe(step -> steps.add(step));
        assertThat(outlookOf(Task.CLEANUP)).isEqualTo(new Load.Ready<>(0));

        sync();
        model.backToChoices();

        assertThat(steps).containsExactly(Step.CHOOSE, Step.REVIEW, Step.APPLY, Step.DONE, Step.CHOOSE);
        assertThat(model.choices().getValue()).isInstanceOf(Load.Loading.class);
        assertThat(outlookOf(Task.SYNC)).isEqualTo(new Load.Ready<>(0));
    }

    @Test
    void oneBlockedTaskLeavesTheOthersOpen() {
        sandbox.write("settings.json", "{,}");

        assertThat(outlookOf(Task.SYNC)).isInstanceOf(Load.Failed.class);
        assertThat(outlookOf(Task.UPGRADE)).isEqualTo(new Load.Ready<>(1));
    }

    @Test
    void everySettingHasTheFateThatTheSyncWouldGiveIt() {
        sandbox.write("settings.json", "{\"defaultProvider\": \"ollama\"}");
        assertThat(fates()).containsExactly(Fate.YOURS, Fate.LEFT_UNSET, Fate.LEFT_UNSET, Fate.SET, Fate.SET, Fate.SET);

        sandbox.succeed("sync");
        assertThat(fates()).startsWith(Fate.YOURS, Fate.LEFT_UNSET).endsWith(Fate.IN_PLACE);

        sandbox.write("models.json", "{,}");
        assertThat(fates()).hasSize(6).containsOnly(Fate.BLOCKED);
    }

    @Test
    void undoTakesBackItsOwnChangeRatherThanTheLatest() {
        Finished finished = sync();
        sandbox.succeed("cleanup");

        ReviewModel undo = model.reviewUndo(finished.undo());
        bench.finishJobs();

        assertThat(undo.state().getValue()).isInstanceOf(ReviewModel.Reviewing.class);
        assertThat(undo.canApply()).isFalse();
        assertThat(model.screen().getValue()).isEqualTo(finished);
    }

    @Test
    void doneStaysUntilALaterChangeIsApplied() {
        Finished finished = sync();
        model.refresh();
        bench.finishJobs();
        assertThat(model.screen().getValue()).isEqualTo(finished);

        sandbox.succeed("undo");
        model.refresh();
        bench.finishJobs();
        assertThat(model.step().getValue()).isEqualTo(Step.CHOOSE);
    }

    @Test
    void aFetchThatRunsKeepsThePage() {
        sandbox.write("settings.json", "{}");
        model.review(Task.INSTALL);
        bench.finishJobs();
        SyncModel.Fetching first = (SyncModel.Fetching) model.screen().getValue();
        List<SyncModel.Screen> later = new ArrayList<>();
        model.screen().subscribe((_, screen) -> later.add(screen));

        model.review(Task.INSTALL);
        first.fetch().fetch();
        model.review(Task.SYNC);
        model.review(Task.INSTALL);
        bench.finishJobs();

        assertThat(later).isEmpty();
    }

    @Test
    void aSlowInstallDoesNotReplaceWhatWasChosenAfterIt() {
        sandbox.write("settings.json", "{}");
        model.review(Task.INSTALL);
        model.review(Task.SYNC);
        bench.finishJobs();

        assertThat(model.screen().getValue()).isInstanceOf(SyncModel.InReview.class);
    }

    private Finished sync() {
        model.review(Task.SYNC);
        bench.finishJobs();
        ((SyncModel.InReview) model.screen().getValue()).review().apply();
        bench.finishJobs();
        return (Finished) model.screen().getValue();
    }

    /** How many changes the task's card announces. */
    private Load<Integer> outlookOf(Task task) {
        model.refresh();
        bench.finishJobs();
        return choices().tasks().stream()
                .filter(choice -> choice.task() == task)
                .findAny()
                .orElseThrow()
                .outlook()
                .map(List::size);
    }

    private SyncModel.Choices choices() {
        return ((Load.Ready<SyncModel.Choices>) model.choices().getValue()).value();
    }

    private List<Fate> fates() {
        model.refresh();
        bench.finishJobs();
        return choices().settings().stream().map(Prospect::fate).toList();
    }
}
