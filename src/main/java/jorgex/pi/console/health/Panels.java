package jorgex.pi.console.health;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import jorgex.pi.console.parts.Buttons;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.parts.Type;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The panels beneath the checks. */
final class Panels {
    private Panels() {}

    static VBox titled(Ikon icon, String title, Button action, Node body) {
        Node head = Layout.row(
                10,
                new FontIcon(icon),
                Layout.filling(Type.HEADING.line(title)),
                Layout.styled(action, "quiet", "link"));
        return Layout.styled(new VBox(Layout.styled(head, "panel-head"), Layout.tall(body)), "panel", "titled");
    }

    static VBox changes(List<Glance.Change> changes, Runnable openHistory) {
        Node body = changes.isEmpty()
                ? Layout.styled(
                        new VBox(Type.MUTED.of("Nothing has been changed from here yet. Every change that you apply is"
                                + " listed, and can be undone.")),
                        "card-body")
                : Layout.styled(Layout.rows(changes.stream().map(Panels::change).toList()), "recent");
        return titled(Feather.CLOCK, "Recent changes", Buttons.plain("Open the history", openHistory), body);
    }

    private static Node change(Glance.Change change) {
        Node top = Layout.row(
                12, Layout.filling(Type.STRONG.of(change.title())), Layout.rigid(Type.CAPTION.line(change.when())));
        return new VBox(2, top, Type.MUTED.of(change.summary()));
    }
}
