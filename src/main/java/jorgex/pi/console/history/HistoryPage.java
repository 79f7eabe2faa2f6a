package jorgex.pi.console.history;

import java.time.ZoneId;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import jorgex.pi.agent.Problem;
import jorgex.pi.console.history.HistoryModel.Shelf;
import jorgex.pi.console.history.HistoryModel.Timeline;
import jorgex.pi.console.look.Tone;
import jorgex.pi.console.page.FramedPage;
import jorgex.pi.console.page.Host;
import jorgex.pi.console.parts.Buttons;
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
        Layout.dressed(frame, HistoryPage.class, "history.css");
        model = new HistoryModel(host.workspace(), ZoneId.systemDefault());
        detailView = new DetailView(host.workspace().home(), this::undo, this::showChange);
        ToggleGroup shelves = new ToggleGroup();
        HBox tabs = new HBox(tab("Changes", Shelf.CHANGES, shelves), tab("Policy backups", Shelf.BACKUPS, shelves));
        Node header = new VBox(12, Type.DISPLAY.of("History"), Layout.styled(tabs, "shelves"));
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

    private Node tab(String title, Shelf shelf, ToggleGroup group) {
        ToggleButton tab = Layout.filling(new ToggleButton(title));
        tab.setToggleGroup(group);
        model.shelf().subscribe(open -> tab.setSelected(open == shelf));
        tab.selectedProperty().subscribe((_, selected) -> {
            if (selected) {
                model.shelf().set(shelf);
            }
        });
        // Pressing the open one must not leave none selected.
        tab.setOnAction(_ -> tab.setSelected(true));
        return tab;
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
