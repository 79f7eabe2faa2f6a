package jorgex.pi.console.history;

import java.time.ZoneId;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import jorgex.pi.agent.Problem;
import jorgex.pi.console.history.HistoryModel.Shelf;
import jorgex.pi.console.history.HistoryModel.Timeline;
import jorgex.pi.console.look.Tone;
import jorgex.pi.console.page.FramedPage;
import jorgex.pi.console.page.Host;
import jorgex.pi.console.parts.Buttons;
import jorgex.pi.console.parts.Inputs;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.parts.ListDetail;
import jorgex.pi.console.parts.Placeholders;
import jorgex.pi.console.parts.Type;
import jorgex.pi.console.review.ReviewView;
import jorgex.pi.console.state.Load;
import org.kordamp.ikonli.feather.Feather;

/** A timeline of the changes or of the policy backups, beside the chosen one's detail. */
public final class HistoryPage extends FramedPage {
    private static final String UNREADABLE = "The history could not be read";

    private final Host host;
    private final HistoryModel model;
    private final DetailView detailView;
    private final ListDetail<Moment> moments;

    public HistoryPage(Host host) {
        this.host = host;
        Layout.dressed(Inputs.dressed(frame), HistoryPage.class, "history.css");
        model = new HistoryModel(host.workspace(), ZoneId.systemDefault());
        detailView = new DetailView(host.workspace().home(), this::undo, this::showChange);
        Node tabs = Inputs.tabs(
                List.of(Shelf.values()), shelf -> shelf == Shelf.CHANGES ? "Changes" : "Policy backups", model.shelf());
        Node header = new VBox(12, Type.DISPLAY.of("History"), tabs);
        moments = new ListDetail<>("Timeline", header, model.selection(), MomentRow::of);
        model.timeline().subscribe(load -> showLoad(load, "Reading the history", UNREADABLE, this::content));
        model.detail().subscribe(_ -> showDetail());
        model.selection().chosen().subscribe(_ -> showDetail());
    }

    @Override
    public void refresh() {
        model.refresh();
    }

    private Node content(Timeline timeline) {
        return timeline.changes().isEmpty() && timeline.backups().isEmpty() ? noChanges() : moments;
    }

    private void showDetail() {
        Moment chosen = model.selection().chosen().getValue().orElse(null);
        if (chosen == null) {
            moments.setCenter(model.shelf().get() == Shelf.CHANGES ? noChanges() : noBackups());
            return;
        }
        switch (model.detail().getValue()) {
            case Load.Ready<Detail>(Detail detail)
            when detail.moment().equals(chosen) -> moments.showDetail(chosen.key(), detailView.of(detail));
            case Load.Failed<Detail>(Problem problem) -> moments.showDetail("", failure(UNREADABLE, problem));
            default -> {}
        }
    }

    private void undo(Moment.Change change) {
        ReviewView.openDialog(host.overlay(), model.reviewUndo(change, moments::revealChosen));
    }

    private void showChange(int historyId) {
        model.showChange(historyId);
        moments.revealChosen();
    }

    private Node noChanges() {
        VBox empty = Placeholders.message(
                Tone.NEUTRAL,
                Feather.CLOCK,
                "No changes yet",
                "Every change that you apply is listed here with its diff, and can be undone.");
        empty.getChildren().add(Buttons.primary("Review the sync", host::reviewSync));
        return empty;
    }

    private static Node noBackups() {
        return Placeholders.message(
                Tone.NEUTRAL,
                Feather.ARCHIVE,
                "No policy backups",
                "A copy of the permission policy is kept whenever it is replaced or removed.");
    }
}
