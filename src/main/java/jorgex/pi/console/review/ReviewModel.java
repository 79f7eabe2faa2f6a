package jorgex.pi.console.review;

import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import jorgex.pi.agent.Problem;
import jorgex.pi.agent.Refusal;
import jorgex.pi.change.Action;
import jorgex.pi.change.Outcome;
import jorgex.pi.change.Planner;
import jorgex.pi.change.StalePlan;
import jorgex.pi.console.state.Load;
import jorgex.pi.console.state.Workspace;
import org.jspecify.annotations.Nullable;

/** Takes one proposal from planning to done. What it applies is always the very plan that is on show. */
public final class ReviewModel {
    public sealed interface State {}

    public record Planning() implements State {}

    /** A plan is on show. If the one before it went stale, {@code changedFile} names the cause. */
    public record Reviewing(Review review, @Nullable String changedFile) implements State {}

    public record Applying() implements State {}

    public record Done(Outcome outcome) implements State {}

    /** The work stopped; {@code changed} says whether a file may have changed before it did. */
    public record Refused(Problem problem, boolean changed) implements State {}

    /** Both plans are made at once, so ticking the option never leaves the other one on show. */
    private record Plans(
            Load<Review> ticked,
            Load<Review> unticked,
            @Nullable String changedFile) {}

    private final Workspace workspace;
    private final Proposal proposal;
    private final ObjectProperty<State> state = new SimpleObjectProperty<>(new Planning());
    private final BooleanProperty optionTicked = new SimpleBooleanProperty(true);
    private @Nullable Plans plans;

    public ReviewModel(Workspace workspace, Proposal proposal) {
        this.workspace = workspace;
        this.proposal = proposal;
        optionTicked.subscribe((_, _) -> showPlan());
        plan(null);
    }

    public Proposal proposal() {
        return proposal;
    }

    public ObservableValue<State> state() {
        return state;
    }

    public BooleanProperty optionTicked() {
        return optionTicked;
    }

    /** Whether ticking the proposal's option makes any difference to what is on show. */
    public boolean offersOption() {
        return plans != null && !actionsOf(plans.ticked()).equals(actionsOf(plans.unticked()));
    }

    /**
     * Quietly plans again, unless there is a plan to agree to, which must not change under the user's hand, or an apply
     * has failed, which they must get to read.
     */
    public void refresh() {
        if (mayChange()) {
            workspace.worker().run(() -> bothPlans(null), answer -> {
                if (mayChange()) {
                    show(answer);
                }
            });
        }
    }

    public void planAgain() {
        if (state.get() instanceof Refused) {
            plan(null);
        }
    }

    /** The proposal that takes back what this one applied; null if it applied nothing. */
    public @Nullable Proposal undoing() {
        return state.get() instanceof Done(Outcome outcome) && outcome.historyId() > 0
                ? proposal.reversedBy(workspace.lifecycle().undo(outcome.historyId(), workspace.chosenPi()))
                : null;
    }

    Workspace workspace() {
        return workspace;
    }

    private boolean mayChange() {
        return plans != null && !canApply();
    }

    public boolean canApply() {
        return state.get() instanceof Reviewing shown && shown.review().plan().changesAnything();
    }

    public void apply() {
        if (canApply() && state.get() instanceof Reviewing shown) {
            plans = null;
            state.set(new Applying());
            workspace.worker().run(() -> commit(shown.review()), answer -> {
                if (answer instanceof Load.Ready<Runnable>(Runnable next)) {
                    next.run();
                } else if (answer instanceof Load.Failed<Runnable>(Problem problem)) {
                    state.set(new Refused(problem, true));
                }
            });
        }
    }

    /** Runs in the background, and returns what the UI thread is to do next. */
    private Runnable commit(Review review) {
        try {
            Outcome outcome = workspace.committer().applyReviewed(review.plan());
            return () -> state.set(new Done(outcome));
        } catch (StalePlan stale) {
            return () -> plan(workspace.home().nameOf(stale.file()));
        } catch (Refusal refusal) {
            return () -> state.set(new Refused(refusal.problem(), refusal.changed()));
        }
    }

    private void plan(@Nullable String changedFile) {
        plans = null;
        state.set(new Planning());
        workspace.worker().run(() -> bothPlans(changedFile), this::show);
    }

    private void show(Load<Plans> answer) {
        if (answer instanceof Load.Ready<Plans>(Plans made)) {
            plans = made;
            showPlan();
        }
    }

    private Plans bothPlans(@Nullable String changedFile) {
        Load<Review> ticked = preview(proposal.planner());
        Proposal.Option option = proposal.option();
        return new Plans(ticked, option == null ? ticked : preview(option.without()), changedFile);
    }

    private Load<Review> preview(Planner planner) {
        return Load.of(() -> Review.of(workspace.preview(planner), workspace.home()));
    }

    private void showPlan() {
        if (plans != null) {
            state.set(
                    switch (optionTicked.get() ? plans.ticked() : plans.unticked()) {
                        case Load.Ready<Review>(Review review) -> new Reviewing(review, plans.changedFile());
                        case Load.Failed<Review>(Problem problem) -> new Refused(problem, false);
                        case Load.Loading<Review> _ -> new Planning();
                    });
        }
    }

    private static Load<List<Action>> actionsOf(Load<Review> load) {
        return load.map(review -> review.plan().actions());
    }
}
