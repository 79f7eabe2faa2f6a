package jorgex.pi.console.sync;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import jorgex.pi.agent.Environment;
import jorgex.pi.agent.Problem;
import jorgex.pi.console.look.Tone;
import jorgex.pi.console.page.FramedPage;
import jorgex.pi.console.page.Host;
import jorgex.pi.console.parts.Buttons;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.parts.Marks;
import jorgex.pi.console.parts.Placeholders;
import jorgex.pi.console.parts.Sheet;
import jorgex.pi.console.parts.Type;
import jorgex.pi.console.review.PlanSections;
import jorgex.pi.console.review.Proposal;
import jorgex.pi.console.review.Review;
import jorgex.pi.console.review.ReviewModel;
import jorgex.pi.console.review.ReviewView;
import jorgex.pi.console.state.Load;
import jorgex.pi.console.sync.SyncModel.Choices;
import jorgex.pi.console.sync.SyncModel.Finished;
import org.kordamp.ikonli.feather.Feather;

/** The steps, above the screen of the current one. */
public final class SyncPage extends FramedPage {
    private final Host host;
    private final SyncModel model;
    private final Sheet choosing = new Sheet("Choose what to do");

    public SyncPage(Host host) {
        this.host = host;
        this.model = new SyncModel(host.workspace());
        frame.setTop(StepBar.of(model.step()));
        model.choices().subscribe(this::showChoices);
        model.screen().subscribe(this::show);
    }

    @Override
    public void refresh() {
        model.refresh();
    }

    public void review(Task task) {
        model.review(task);
    }

    private void show(SyncModel.Screen screen) {
        Sheet sheet = switch (screen) {
            case SyncModel.Choosing _ -> choosing;
            case SyncModel.InReview(ReviewModel review) -> new ReviewView(review, "Back", model::backToChoices).sheet();
            case SyncModel.Fetching(FetchModel fetch) ->
                FetchView.of(fetch, model::backToChoices, () -> model.showReview(Task.INSTALL));
            case Finished finished -> done(finished);
        };
        frame.setCenter(sheet);
        sheet.startReading();
    }

    private void showChoices(Load<Choices> load) {
        switch (load) {
            case Load.Loading<Choices> _ -> choosing.setContent(Placeholders.loading("Seeing what would change"));
            case Load.Failed<Choices>(Problem problem) ->
                choosing.setContent(failure("The files could not be read", problem));
            case Load.Ready<Choices>(Choices choices) -> {
                Environment environment = host.workspace().home().environment();
                VBox cards = new VBox(16);
                choices.tasks()
                        .forEach(choice -> cards.getChildren().add(ChoiceCard.of(choice, environment, model::review)));
                Node promise =
                        Type.MUTED.of("You review every change before it is written, and can undo it afterwards.");
                List<Node> content =
                        new ArrayList<>(List.of(new VBox(4, Type.DISPLAY.of("Choose what to do"), promise), cards));
                if (!choices.settings().isEmpty()) {
                    content.add(Layout.section(
                            "The settings that a sync looks after", ProspectTable.of(choices.settings())));
                }
                choosing.setContent(content.toArray(Node[]::new));
            }
        }
    }

    private Sheet done(Finished finished) {
        String headline = finished.news();
        VBox words = new VBox(
                4, Type.DISPLAY.of(headline), Type.BODY.of("A Pi that is running picks this up with /reload."));
        Node banner = Layout.row(24, Marks.largeEmblem(Tone.SUCCESS, Feather.CHECK), Layout.filling(words));
        Node sentences =
                PlanSections.sentences(Review.sentencesOf(finished.outcome().plan()));
        Sheet sheet = new Sheet(
                headline,
                Layout.centred(
                        Tone.SUCCESS.tint(Layout.styled(banner, "panel", "padded", "verdict")),
                        Layout.section("What changed", sentences)));
        Button finish = Buttons.primary("Finish", model::backToChoices);
        Proposal proposal = finished.undo();
        if (proposal != null) {
            Runnable undo = () -> ReviewView.openDialogQuietly(host.overlay(), model.reviewUndo(proposal));
            sheet.setActions(Buttons.plain("Undo the " + finished.name() + "…", Feather.CORNER_UP_LEFT, undo), finish);
        } else {
            sheet.setActions(finish);
        }
        return sheet;
    }
}
