package jorgex.pi.console.parts;

import javafx.css.PseudoClass;
import javafx.geometry.Bounds;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/**
 * A scrolling column of a readable width, above actions that stay in view. Content that is {@link Layout#tall} takes
 * the height that the rest leaves.
 */
public final class Sheet extends BorderPane {
    private static final double MARGIN = 24;
    private static final PseudoClass FITS = PseudoClass.getPseudoClass("fits");

    private final VBox column = Layout.styled(new VBox(), "sheet-column");
    private final StackPane page = new StackPane(column);
    private final ScrollPane scroller = new ScrollPane(page);

    public Sheet(String name, Node... content) {
        scroller.setAccessibleText(name);
        scroller.setFocusTraversable(true);
        page.setAlignment(Pos.TOP_CENTER);
        scroller.setFitToWidth(true);
        scroller.setFitToHeight(true);
        page.setMinHeight(USE_PREF_SIZE);
        // The track is invisible, and keeping its room stops the column from shifting when it grows.
        scroller.setVbarPolicy(ScrollPane.ScrollBarPolicy.ALWAYS);
        scroller.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        // The skin paints into a buffer first, which doubles the work and is stale after any scroll or change.
        scroller.skinProperty()
                .subscribe((_, _) -> scroller.getChildrenUnmodifiable().forEach(part -> part.setCache(false)));
        page.heightProperty().subscribe(_ -> markIfItFits());
        scroller.viewportBoundsProperty().subscribe(_ -> markIfItFits());
        page.addEventFilter(KeyEvent.KEY_RELEASED, key -> {
            if (key.getCode() == KeyCode.TAB && key.getTarget() instanceof Node focused) {
                reveal(focused);
            }
        });
        setCenter(scroller);
        setContent(content);
    }

    public void setContent(Node... content) {
        column.getChildren().setAll(content);
    }

    public void setActions(Node... actions) {
        setBottom(Layout.styled(new StackPane(Layout.styled(new HBox(actions), "actions")), "sheet-footer"));
    }

    /** Takes the keyboard to the top, away from any button that a held key would press. */
    public void startReading() {
        scroller.setVvalue(0);
        scroller.requestFocus();
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    /** The height that needs no scrolling. A ScrollPane's own ignores how its content wraps. */
    @Override
    protected double computePrefHeight(double width) {
        double track = scroller.getWidth() - scroller.getViewportBounds().getWidth();
        double actions = getBottom() == null ? 0 : getBottom().prefHeight(width);
        return snapSizeY(page.prefHeight(width < 0 ? width : width - track)) + snapSizeY(actions);
    }

    private double hiddenHeight() {
        return page.getHeight() - scroller.getViewportBounds().getHeight();
    }

    private void markIfItFits() {
        for (Node part : scroller.getChildrenUnmodifiable()) {
            if (part instanceof ScrollBar bar) {
                bar.pseudoClassStateChanged(FITS, hiddenHeight() <= 0);
                // This is during layout, so the change would otherwise take a frame of its own.
                bar.applyCss();
            }
        }
    }

    /** A ScrollPane lets the keyboard focus leave the screen; this follows it. */
    private void reveal(Node node) {
        Bounds target = page.sceneToLocal(node.localToScene(node.getLayoutBounds()));
        double visible = scroller.getViewportBounds().getHeight();
        double hidden = hiddenHeight();
        if (hidden > 0) {
            double top = Math.max(scroller.getVvalue() * hidden, target.getMaxY() + MARGIN - visible);
            scroller.setVvalue(Math.clamp(Math.min(top, target.getMinY() - MARGIN) / hidden, 0, 1));
        }
    }
}
