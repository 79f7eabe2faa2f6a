package jorgex.pi.console.parts;

import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** Shows one dialog and one toast at a time inside the window. What lies beneath a dialog takes neither clicks nor keys. */
public final class Overlay extends StackPane {
    /** Clear of the sidebar, and of the actions at the foot of a page. */
    private static final Insets TOAST_MARGIN = new Insets(0, 24, 72, 208);

    /** Clear of the top bar. */
    private static final Insets DIALOG_MARGIN = new Insets(40, 0, 0, 0);

    private static final double TALLEST_DIALOG = 760;

    private final Node beneath;
    private final Runnable onClosed;
    private @Nullable Node scrim;
    private @Nullable Node toast;
    private @Nullable Node opener;
    private boolean isHeld;

    /** {@code onClosed} runs whenever a dialog has gone. */
    public Overlay(Node beneath, Runnable onClosed) {
        super(beneath);
        this.beneath = beneath;
        this.onClosed = onClosed;
    }

    public boolean isShowing() {
        return scrim != null;
    }

    /** A wide dialog as tall as its content. It hangs from the top, so that nothing moves when a part of it opens. */
    public void show(String name, Node content, Runnable onEscape) {
        StackPane modal = new StackPane(content) {
            @Override
            protected double computeMaxHeight(double width) {
                return Math.min(TALLEST_DIALOG, computePrefHeight(width));
            }
        };
        modal.setMinHeight(0);
        StackPane.setAlignment(modal, Pos.TOP_CENTER);
        StackPane.setMargin(modal, DIALOG_MARGIN);
        open(name, Layout.styled(modal, "large"), onEscape);
    }

    /** A dialog of its content's own size with nothing to lose, so a click beside it closes it too. */
    public void showSmall(String name, Node content, Pos position) {
        StackPane modal = new StackPane(content);
        modal.setMinHeight(0);
        modal.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        StackPane.setAlignment(modal, position);
        Node around = open(name, modal, this::close);
        around.setOnMousePressed(press -> {
            if (around.equals(press.getTarget())) {
                close();
            }
        });
    }

    /** While its work cannot be stopped, a dialog is held: it stays to tell how that ended, whatever the user presses. */
    public void setHeld(boolean isHeld) {
        this.isHeld = isHeld;
    }

    /** Closes the dialog at the user's wish, unless it is held. */
    public void cancel() {
        if (!isHeld) {
            close();
        }
    }

    public void close() {
        isHeld = false;
        if (scrim != null) {
            getChildren().remove(scrim);
            scrim = null;
            beneath.setDisable(false);
            if (opener != null && opener.getScene() != null) {
                opener.requestFocus();
            }
            onClosed.run();
        }
    }

    public void announce(Toast news) {
        dismissToast();
        StackPane holder = new StackPane(news.view(this::dismissToast));
        holder.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        StackPane.setAlignment(holder, Pos.BOTTOM_CENTER);
        StackPane.setMargin(holder, TOAST_MARGIN);
        toast = holder;
        getChildren().add(holder);
    }

    public void dismissToast() {
        getChildren().remove(toast);
        toast = null;
    }

    private Node open(String name, StackPane modal, Runnable onEscape) {
        close();
        opener = getScene().getFocusOwner();
        dismissToast();
        modal.setAccessibleRole(AccessibleRole.DIALOG);
        modal.setAccessibleText(name);
        Node around = Layout.styled(new StackPane(Layout.styled(modal, "modal")), "scrim");
        around.addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ESCAPE) {
                onEscape.run();
                key.consume();
            }
        });
        scrim = around;
        beneath.setDisable(true);
        getChildren().add(around);
        modal.requestFocus();
        return around;
    }
}
