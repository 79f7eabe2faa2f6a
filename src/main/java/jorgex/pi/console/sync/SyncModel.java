package jorgex.pi.console.sync;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import jorgex.pi.change.Outcome;
import jorgex.pi.change.Plan;
import jorgex.pi.change.Planner;
import jorgex.pi.console.review.Proposal;
import jorgex.pi.console.review.Review;
import jorgex.pi.console.review.ReviewModel;
import jorgex.pi.console.state.Load;
import jorgex.pi.console.state.Loader;
import jorgex.pi.console.state.Workspace;
import jorgex.pi.lifecycle.InstallReceipt;
import jorgex.pi.lifecycle.Ownership;
import jorgex.pi.lifecycle.bundle.Companion;
import org.jspecify.annotations.Nullable;

/** Choose, review, apply, done. */
final class SyncModel {
    enum Step {
        CHOOSE,
        REVIEW,
        APPLY,
        DONE
    }

    sealed interface Screen {}

    record Choosing() implements Screen {}

    record Fetching(FetchModel fetch) implements Screen {}

    record InReview(ReviewModel review) implements Screen {}

    record Finished(
            String name,
            String news,
            Outcome outcome,
            @Nullable Proposal undo) implements Screen {}

    /** A task with what it would do now, or why it would be refused. */
    record Choice(Task task, Load<List<Review.Sentence>> outlook) {}

    /** All that there is to choose by. */
    record Choices(List<Choice> tasks, List<Prospect> settings) {}

    private final Workspace workspace;
    private final Loader<Choices> choices;
    private final ObjectProperty<Screen> screen = new SimpleObjectProperty<>(new Choosing());
    private final ObjectProperty<Step> step = new SimpleObjectProperty<>(Step.CHOOSE);

    SyncModel(Workspace workspace) {
        this.workspace = workspace;
        this.choices = new Loader<>(workspace.worker());
    }

    ObservableValue<Screen> screen() {
        return screen;
    }

    ObservableValue<Step> step() {
        return step;
    }

    ObservableValue<Load<Choices>> choices() {
        return choices.state();
    }

    void refresh() {
        switch (screen.get()) {
            case Choosing _ -> {
                Path pi = workspace.chosenPi();
                choices.load(() -> read(pi));
            }
            case InReview(ReviewModel review) -> review.refresh();
            case Fetching _ -> {}
            case Finished finished -> leaveIfOvertaken(finished);
        }
    }

    /** "Done" is no longer the news once a later change has been applied. */
    private void leaveIfOvertaken(Finished finished) {
        int own = finished.outcome().historyId();
        workspace.worker().run(() -> own > 0 && workspace.committer().history().latestId() > own, overtaken -> {
            if (overtaken.equals(new Load.Ready<>(true)) && screen.get().equals(finished)) {
                backToChoices();
            }
        });
    }

    void backToChoices() {
        choices.forget();
        show(new Choosing(), Step.CHOOSE);
        refresh();
    }

    /** An install first asks leave to fetch the companions that are missing. A fetch keeps the page until it ends. */
    void review(Task task) {
        if (isFetching()) {
            return;
        }
        if (task != Task.INSTALL) {
            showReview(task);
            return;
        }
        Path pi = workspace.chosenPi();
        Screen askedFrom = screen.get();
        workspace.worker().run(() -> FetchModel.missingIn(workspace, pi), missing -> {
            if (isFetching() || !screen.get().equals(askedFrom)) {
                return;
            }
            if (missing instanceof Load.Ready<List<Companion>>(List<Companion> companions) && !companions.isEmpty()) {
                FetchModel fetch = new FetchModel(workspace, pi, companions);
                show(new Fetching(fetch), Step.CHOOSE);
                fetch.isComplete().subscribe(isComplete -> {
                    if (isComplete && screen.get().equals(new Fetching(fetch))) {
                        showReview(task);
                    }
                });
            } else {
                showReview(task);
            }
        });
    }

    private boolean isFetching() {
        return screen.get() instanceof Fetching(FetchModel fetch) && fetch.errand.isRunning();
    }

    void showReview(Task task) {
        ReviewModel review = finishing(task.proposal(workspace.product(), workspace.chosenPi()));
        InReview shown = new InReview(review);
        show(shown, Step.REVIEW);
        review.state().subscribe(state -> {
            if (screen.get().equals(shown)) {
                step.set(state instanceof ReviewModel.Applying ? Step.APPLY : Step.REVIEW);
            }
        });
    }

    /** Plans to take back the finished change, which stays on the page until that is applied. */
    ReviewModel reviewUndo(Proposal undo) {
        return finishing(undo);
    }

    private ReviewModel finishing(Proposal proposal) {
        ReviewModel review = new ReviewModel(workspace, proposal);
        review.state().subscribe(state -> {
            if (state instanceof ReviewModel.Done(Outcome outcome)) {
                show(
                        new Finished(
                                proposal.name(), proposal.news(), outcome, proposal.isUndo() ? null : review.undoing()),
                        Step.DONE);
            }
        });
        return review;
    }

    private void show(Screen next, Step at) {
        screen.set(next);
        step.set(at);
    }

    private Choices read(@Nullable Path pi) {
        Load<Plan> sync = planOf(Task.SYNC, pi);
        List<Choice> tasks = Arrays.stream(Task.values())
                .map(task -> new Choice(task, (task == Task.SYNC ? sync : planOf(task, pi)).map(Review::sentencesOf)))
                .filter(choice -> choice.task() != Task.UNINSTALL
                        || !InstallReceipt.in(workspace.look()).file().isAbsent())
                .toList();
        // Where not even a survey can be made, every task says why.
        Load<Ownership> survey =
                Load.of(() -> Ownership.in(workspace.committer().survey(), workspace.product()));
        return new Choices(
                tasks,
                survey instanceof Load.Ready<Ownership>(Ownership ownership)
                        ? Prospect.of(ownership.rows(), sync)
                        : List.of());
    }

    private Load<Plan> planOf(Task task, @Nullable Path pi) {
        Planner planner = task == Task.INSTALL
                ? workspace.lifecycle().install(pi, false, true)
                : task.proposal(workspace.product(), pi).planner();
        return Load.of(() -> workspace.preview(planner));
    }
}
