package jorgex.pi.console;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;

/** Shows one page's view. The others stay in the scene unseen, since a view that enters it is styled from nothing. */
final class Deck extends StackPane {
    private final Map<Node, StackPane> sleeves = new HashMap<>();

    void show(Node view) {
        StackPane shown = sleeveOf(view);
        boolean hidesFocus = holdsFocus(this) && !holdsFocus(shown);
        for (StackPane sleeve : sleeves.values()) {
            sleeve.setVisible(sleeve.equals(shown));
        }
        // Or the focus would fall on whichever control comes next, and a stray key would work it.
        if (hidesFocus) {
            shown.requestFocus();
        }
    }

    /** Styles, lays out and paints a view ahead of its first showing. */
    void rehearse(Node view) {
        sleeveOf(view).resize(getWidth(), getHeight());
        view.snapshot(null, null);
    }

    /** For when the unseen views are out of date, or would all be styled again at once. */
    void dropUnseen() {
        sleeves.values().removeIf(sleeve -> !sleeve.isVisible());
        getChildren().retainAll(sleeves.values());
    }

    /** Unlike {@code isFocusWithin}, this is not misled by a list's current row. */
    private static boolean holdsFocus(Node region) {
        Node owner = region.getScene() == null ? null : region.getScene().getFocusOwner();
        return Stream.iterate(owner, Objects::nonNull, Node::getParent).anyMatch(region::equals);
    }

    /** It is the sleeve that is hidden, because a hidden view would paint nothing in rehearsal. */
    private StackPane sleeveOf(Node view) {
        return sleeves.computeIfAbsent(view, _ -> {
            StackPane sleeve = new StackPane(view);
            sleeve.setVisible(false);
            sleeve.managedProperty().bind(sleeve.visibleProperty());
            getChildren().add(sleeve);
            return sleeve;
        });
    }
}
