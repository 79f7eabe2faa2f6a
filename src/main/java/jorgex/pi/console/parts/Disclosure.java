package jorgex.pi.console.parts;

import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A panel that opens and closes. Its body exists only while it is open. */
public final class Disclosure extends VBox {
    private static final PseudoClass OPEN = PseudoClass.getPseudoClass("open");

    private final String name;
    private final Supplier<Node> body;
    private final FontIcon chevron = new FontIcon(Feather.CHEVRON_RIGHT);
    private final Button header = Layout.styled(new Button(), "header");

    public Disclosure(String name, Supplier<Node> body, Node... heading) {
        this.name = name;
        this.body = body;
        HBox line = Layout.row(8, chevron);
        line.getChildren().addAll(heading);
        // A button does not stretch its graphic, so the heading lies over it instead.
        line.setMouseTransparent(true);
        header.setMaxWidth(Double.MAX_VALUE);
        header.setOnAction(_ -> setOpen(!isOpen()));
        getStyleClass().addAll("panel", "disclosure");
        getChildren().add(new StackPane(header, Layout.styled(line, "heading")));
        setOpen(false);
    }

    public boolean isOpen() {
        return getChildren().size() > 1;
    }

    public void setOpen(boolean open) {
        getChildren().remove(1, getChildren().size());
        if (open) {
            getChildren().add(Layout.tall(Layout.styled(new StackPane(body.get()), "body")));
        }
        setMaxHeight(open ? Double.MAX_VALUE : USE_PREF_SIZE);
        chevron.setIconCode(open ? Feather.CHEVRON_DOWN : Feather.CHEVRON_RIGHT);
        header.setAccessibleText((open ? "Hide " : "Show ") + name);
        pseudoClassStateChanged(OPEN, open);
    }
}
