package jorgex.pi.console.appearance;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.ScrollBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import jorgex.pi.console.appearance.terminal.Grid;
import jorgex.pi.console.appearance.terminal.Run;
import jorgex.pi.console.appearance.terminal.Viewport;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.parts.Type;
import jorgex.pi.theme.Token;

/** The preview, or two side by side, each above a line that tells what the pointer is on. */
final class Screens extends Region {
    private static final double READOUT_HEIGHT = 32;
    private static final double GAP = 1;

    private final PreviewModel preview;
    private final Consumer<Token> onPick;
    private final ScrollBar scroller = new ScrollBar();
    private final Node first;
    private final Node second;

    Screens(PreviewModel preview, Consumer<Token> onPick) {
        this.preview = preview;
        this.onPick = onPick;
        Viewport viewport = preview.viewport();
        ObservableValue<Boolean> isComparing = preview.rival().map(Optional::isPresent);
        first = screen(preview.specimen(), isComparing);
        second = screen(preview.rival().map(rival -> rival.orElse(null)), isComparing);
        scroller.setOrientation(Orientation.VERTICAL);
        scroller.valueProperty().subscribe((_, top) -> viewport.scrollTo(Math.round(top.floatValue())));
        viewport.rows().subscribe(this::follow);
        getStyleClass().add("screens");
        getChildren().addAll(first, scroller);
        isComparing.subscribe(two -> {
            getChildren().remove(second);
            if (two) {
                getChildren().add(1, second);
            }
        });
    }

    /** Two grids get the very same width, since they must agree on how many columns fit. */
    @Override
    protected void layoutChildren() {
        double width = second.getParent() == null ? getWidth() : snapPositionX(Math.floor((getWidth() - GAP) / 2));
        first.resizeRelocate(0, 0, width, getHeight());
        second.resizeRelocate(getWidth() - width, 0, width, getHeight());
        double bar = scroller.prefWidth(-1);
        scroller.resizeRelocate(getWidth() - bar, 0, bar, getHeight() - READOUT_HEIGHT);
    }

    private void follow(Viewport.Rows rows) {
        int hidden = Math.max(0, rows.total() - rows.count());
        scroller.setVisible(hidden > 0);
        scroller.setMax(hidden);
        scroller.setVisibleAmount((double) hidden * rows.count() / Math.max(1, rows.total()));
        scroller.setBlockIncrement(rows.count());
        if (Math.round(scroller.getValue()) != rows.top()) {
            scroller.setValue(rows.top());
        }
    }

    /** The specimen is null while there is nothing to compare with. */
    private Node screen(ObservableValue<Specimen> specimen, ObservableValue<Boolean> isComparing) {
        Viewport viewport = preview.viewport();
        Grid grid = new Grid(viewport, specimen.map(Specimen::inks), this::pick);
        HBox readout = Layout.styled(Layout.row(8), "readout");
        readout.setMinHeight(READOUT_HEIGHT);
        Runnable tell = () -> {
            if (specimen.getValue() != null) {
                tell(specimen.getValue(), isComparing.getValue(), grid, readout);
            }
        };
        specimen.subscribe(_ -> tell.run());
        isComparing.subscribe((_, _) -> tell.run());
        viewport.pointed().subscribe((_, _) -> tell.run());
        return new VBox(Layout.tall(grid), readout);
    }

    private void tell(Specimen specimen, boolean isComparing, Grid grid, HBox readout) {
        String name = "Preview of " + specimen.name();
        Run run = preview.viewport().pointed().getValue().orElse(null);
        if (run == null) {
            grid.setAccessibleText(name);
            String hint = specimen.isComplete()
                    ? "Point at text, or use the arrow keys, to see its token. Click to edit it."
                    : "Where the theme gives no colour, the terminal’s own stands in.";
            readout.getChildren().setAll(isComparing ? Type.STRONG.line(specimen.name()) : Type.CAPTION.line(hint));
            return;
        }
        Specimen.Reading reading = specimen.read(run);
        grid.setAccessibleText(name + ": " + run.text() + ", " + reading.token() + ", " + reading.detail());
        readout.getChildren()
                .setAll(
                        Chips.of(reading.colour()),
                        Layout.rigid(Layout.styled(Type.CODE.line(reading.token()), "token")),
                        Type.CODE.line(reading.detail()));
    }

    private void pick(Run run) {
        Token token = run.token();
        if (token != null) {
            onPick.accept(token);
        }
    }
}
