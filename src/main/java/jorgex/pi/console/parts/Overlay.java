package jorgex.pi.console.parts;

import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** Shows one dialog at a time inside the window. What lies beneath takes neither clicks nor keys. */
public final class Overlay extends StackPane {
    private @Nullable Node opener;

    public Overlay(Node beneath) {
        super(beneath);
    }

    public boolean isShowing() {
        return getChildren().size() > 1;
    }

    public void show(String name, Node content, Runnable onEscape) {
        close();
        StackPane modal = Layout.styled(new StackPane(content), "modal");
        modal.setAccessibleRole(AccessibleRole.DIALOG);
        modal.setAccessibleText(name);
        StackPane scrim = Layout.styled(new StackPane(modal), "scrim");
        scrim.addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ESCAPE) {
                onEscape.run();
                key.consume();
            }
        });
        opener = getScene().getFocusOwner();
        getChildren().getFirst().setDisable(true);
        getChildren().add(scrim);
        modal.requestFocus();
    }

    public void close() {
        if (isShowing()) {
            getChildren().removeLast();
            getChildren().getFirst().setDisable(false);
            if (opener != null && opener.getScene() != null) {
                opener.requestFocus();
            }
        }
    }
}
