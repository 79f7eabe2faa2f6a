package jorgex.pi.console.parts;

import java.util.List;
import java.util.function.Function;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import jorgex.pi.console.state.Selection;
import org.jspecify.annotations.Nullable;

/** A list under group headings, beside the detail of its chosen item. Only the rows in view are built. */
public final class ListDetail<T extends Selection.Item> extends BorderPane {
    private static final PseudoClass OPENS_GROUP = PseudoClass.getPseudoClass("opens-group");
    private static final PseudoClass CLOSES_GROUP = PseudoClass.getPseudoClass("closes-group");
    private static final int ROWS_ABOVE_THE_CHOSEN = 2;

    /** An item as the list shows it, and as a screen reader says it. */
    public record Row(Region view, String spoken) {}

    private final Selection<T> selection;
    private final ListView<T> list = new ListView<>();
    private boolean following;
    private String keyOnShow = "";

    public ListDetail(String name, Node header, Selection<T> selection, Function<T, Row> rows) {
        this.selection = selection;
        Layout.dressed(this, ListDetail.class, "list-detail.css");
        list.setAccessibleText(name);
        list.setCellFactory(_ -> new Cell(rows));
        selection.items().subscribe(this::follow);
        selection.chosen().subscribe(this::follow);
        follow();
        list.getSelectionModel().selectedItemProperty().subscribe((_, item) -> {
            if (!following && item != null) {
                selection.choose(item.key());
            }
        });
        // A click with Ctrl would leave a detail on show with no row chosen.
        list.setOnMouseReleased(_ -> follow());
        VBox side = Layout.styled(new VBox(Layout.styled(header, "header"), Layout.tall(list)), "list-side");
        widthProperty()
                .subscribe(width -> side.setPrefWidth(Math.clamp(Math.rint(width.doubleValue() * 0.34), 320, 440)));
        setLeft(side);
    }

    /** Has the detail follow the choice, for a page that needs no loading to make it. */
    public void detailChosenWith(Function<T, Node[]> content) {
        selection.chosen().subscribe(chosen -> chosen.ifPresent(item -> showDetail(item.key(), content.apply(item))));
    }

    /** New content for the same item keeps the scroll position. */
    public void showDetail(String key, Node... content) {
        if (key.equals(keyOnShow) && getCenter() instanceof Sheet sheet) {
            sheet.setContent(content);
        } else {
            setCenter(new Sheet("Details", content));
        }
        keyOnShow = key;
    }

    /** Takes the keyboard to the list, with the chosen item in view. */
    public void revealChosen() {
        scrollToChosen();
        list.requestFocus();
    }

    public void scrollToChosen() {
        list.scrollTo(Math.max(0, list.getSelectionModel().getSelectedIndex() - ROWS_ABOVE_THE_CHOSEN));
    }

    private void follow() {
        following = true;
        List<T> items = selection.items().getValue();
        if (!list.getItems().equals(items)) {
            list.getItems().setAll(items);
        }
        selection
                .chosen()
                .getValue()
                .map(items::indexOf)
                .ifPresentOrElse(list.getSelectionModel()::select, list.getSelectionModel()::clearSelection);
        following = false;
    }

    /** A heading is part of its group's first cell, so the arrow keys have nothing to step over. */
    private final class Cell extends ListCell<T> {
        private record Shown(Selection.Item item, boolean opensGroup, boolean closesGroup) {}

        private final Function<T, Row> rows;
        private @Nullable Shown shown;

        Cell(Function<T, Row> rows) {
            this.rows = rows;
            // Or the widest row would set the width of all.
            setPrefWidth(0);
        }

        @Override
        protected boolean isItemChanged(T before, T after) {
            // An unchanged item may have new neighbours.
            return true;
        }

        @Override
        protected void updateItem(@Nullable T item, boolean empty) {
            super.updateItem(item, empty);
            if (item == null || empty) {
                shown = null;
                setGraphic(null);
                setAccessibleText(null);
                return;
            }
            Shown next = new Shown(item, !isIn(item.group(), getIndex() - 1), !isIn(item.group(), getIndex() + 1));
            if (!next.equals(shown)) {
                shown = next;
                Row row = rows.apply(item);
                VBox cell = new VBox(Layout.styled(row.view(), "item"));
                if (next.opensGroup()) {
                    cell.getChildren().addFirst(Layout.styled(Type.CAPTION.line(item.group()), "group"));
                }
                pseudoClassStateChanged(OPENS_GROUP, next.opensGroup());
                pseudoClassStateChanged(CLOSES_GROUP, next.closesGroup());
                setGraphic(cell);
                setAccessibleText(row.spoken());
            }
        }

        private boolean isIn(String group, int index) {
            List<T> items = list.getItems();
            return index >= 0
                    && index < items.size()
                    && items.get(index).group().equals(group);
        }
    }
}
