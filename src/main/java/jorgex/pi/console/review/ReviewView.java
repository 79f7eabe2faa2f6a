package jorgex.pi.console.review;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.VBox;
import jorgex.pi.agent.Environment;
import jorgex.pi.agent.Problem;
import jorgex.pi.change.Plan;
import jorgex.pi.console.look.Tone;
import jorgex.pi.console.parts.Buttons;
import jorgex.pi.console.parts.Count;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.parts.Marks;
import jorgex.pi.console.parts.Overlay;
import jorgex.pi.console.parts.Placeholders;
import jorgex.pi.console.parts.Sheet;
import jorgex.pi.console.parts.ShortPaths;
import jorgex.pi.console.parts.Tiles;
import jorgex.pi.console.parts.Toast;
import jorgex.pi.console.parts.Type;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The review of a plan, within a page or as a dialog. What follows Done is its owner's to show. */
public final class ReviewView {
    private final ReviewModel model;
    private final String name;
    private final Sheet sheet;
    private final Button leave;
    private final @Nullable Node option;

    /** {@code leaving} names the button that leaves without applying. */
    public ReviewView(ReviewModel model, String leaving, Runnable onLeave) {
        this.model = model;
        this.name = model.proposal().name();
        this.sheet = new Sheet("Review the " + name);
        this.leave = Buttons.plain(leaving, onLeave);
        Proposal.Option offered = model.proposal().option();
        this.option = offered == null ? null : option(offered);
        model.state().subscribe(this::show);
        model.state().subscribe((before, _) -> {
            if (before instanceof ReviewModel.Planning) {
                sheet.startReading();
            }
        });
    }

    /** Shows the review over the window until it is cancelled or applied, and then says so, offering Undo. */
    public static void openDialog(Overlay overlay, ReviewModel model) {
        openDialogQuietly(overlay, model);
        model.state().subscribe(state -> {
            if (state instanceof ReviewModel.Done) {
                overlay.announce(doneToast(overlay, model));
            }
        });
    }

    /** For a page that tells of the outcome itself. */
    public static void openDialogQuietly(Overlay overlay, ReviewModel model) {
        overlay.show(
                "Review the " + model.proposal().name(),
                new ReviewView(model, "Cancel", overlay::cancel).sheet,
                overlay::cancel);
        model.state().subscribe((before, state) -> {
            // A review that was cancelled may still be planning, and the overlay is another's by then.
            if (before instanceof ReviewModel.Applying || state instanceof ReviewModel.Applying) {
                overlay.setHeld(state instanceof ReviewModel.Applying);
            }
            if (state instanceof ReviewModel.Done) {
                overlay.close();
            }
        });
    }

    private static Toast doneToast(Overlay overlay, ReviewModel model) {
        Toast toast = new Toast(Tone.SUCCESS, model.proposal().news());
        Proposal undo = model.undoing();
        String offer = model.proposal().isUndo() ? "Redo…" : "Undo it…";
        return undo == null
                ? toast
                : toast.offering(offer, () -> openDialog(overlay, new ReviewModel(model.workspace(), undo)));
    }

    public Sheet sheet() {
        return sheet;
    }

    private void show(ReviewModel.State state) {
        leave.setDisable(state instanceof ReviewModel.Applying);
        switch (state) {
            case ReviewModel.Planning _ -> showWaiting(Placeholders.loading("Planning the " + name));
            case ReviewModel.Applying _ ->
                showWaiting(
                        Placeholders.waiting("Applying the " + name, "If Pi is writing its settings, we wait for it."));
            case ReviewModel.Reviewing(Review review, String changedFile) -> showPlan(review, changedFile);
            case ReviewModel.Refused(Problem problem, boolean changed) ->
                showRefusal(ShortPaths.in(problem, environment()), changed);
            case ReviewModel.Done _ -> {}
        }
    }

    private void showWaiting(Node placeholder) {
        sheet.setContent(placeholder);
        sheet.setActions(leave);
    }

    private void showRefusal(Problem problem, boolean changed) {
        VBox content = new VBox(16, Placeholders.failure("The " + name + " cannot go ahead", problem));
        content.getChildren().addAll(optionIfOffered());
        sheet.setContent(Layout.tall(content));
        String extent = changed ? "Some files may have changed before it stopped." : "Nothing was changed.";
        sheet.setActions(note(extent), leave, Buttons.primary("Plan again", model::planAgain));
    }

    private void showPlan(Review review, @Nullable String changedFile) {
        Plan plan = review.plan();
        VBox top = new VBox(8);
        if (changedFile != null) {
            top.getChildren()
                    .add(Marks.notice(
                            Tone.ACCENT,
                            Type.STRONG.of(changedFile + " changed while you were reviewing"),
                            Type.BODY.of("Nothing was applied. This is the plan for the files as they are now.")));
        }
        // Above the cautions, which come and go with it and would move it from under the pointer.
        top.getChildren().addAll(optionIfOffered());
        // An undo says what it takes back, which would contradict "Nothing to change".
        if (plan.changesAnything() || !model.proposal().isUndo()) {
            plan.cautions()
                    .forEach(caution -> top.getChildren()
                            .add(Marks.notice(Tone.WARNING, Type.BODY.of(ShortPaths.in(caution, environment())))));
        }

        VBox words = new VBox(24);
        if (plan.changesAnything()) {
            words.getChildren().add(Layout.section("What will change", PlanSections.sentences(review.sentences())));
        }
        if (!plan.leftAlone().isEmpty()) {
            words.getChildren().add(Layout.section("Left alone, and why", PlanSections.leftAlone(plan.leftAlone())));
        }

        List<Node> content = new ArrayList<>(List.of(heading(review)));
        if (!top.getChildren().isEmpty()) {
            content.add(top);
        }
        if (plan.changesAnything()) {
            content.add(new Tiles(416, 24, List.of(words, PlanSections.files(review))));
            Button apply = Buttons.primary("Apply the " + name, model::apply);
            sheet.setActions(note("Nothing is written until you apply it."), leave, apply);
            sheet.setContent(content.toArray(Node[]::new));
        } else {
            content.addAll(words.getChildren());
            sheet.setActions(leave);
            sheet.setContent(Layout.centred(content.toArray(Node[]::new)));
        }
    }

    private Node heading(Review review) {
        if (!review.plan().changesAnything()) {
            return Placeholders.message(
                    Tone.SUCCESS,
                    Feather.CHECK,
                    "Nothing to change",
                    "The " + name + " would leave every file as it is.");
        }
        String files = review.diffs().files().isEmpty()
                ? "our own records"
                : Count.of(review.diffs().files().size(), "file");
        String extent = Count.of(review.sentences().size(), "change") + " to " + files + ".";
        return new VBox(4, Type.DISPLAY.of("Review the " + name), Type.MUTED.of(extent));
    }

    private Environment environment() {
        return model.workspace().home().environment();
    }

    private List<Node> optionIfOffered() {
        return option != null && model.offersOption() ? List.of(option) : List.of();
    }

    private Node option(Proposal.Option offered) {
        CheckBox box = new CheckBox(offered.label());
        box.setAccessibleHelp(offered.explanation());
        box.selectedProperty().bindBidirectional(model.optionTicked());
        return Layout.styled(Layout.row(12, Layout.rigid(box), note(offered.explanation())), "panel", "option");
    }

    private static Node note(String text) {
        return Layout.filling(Type.MUTED.of(text));
    }
}
