package jorgex.pi.console.parts;

import java.util.Map;
import java.util.function.Supplier;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.Tooltip;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.MouseEvent;
import jorgex.pi.agent.Printable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Buttons by weight. A screen has at most one primary button. */
public final class Buttons {
    private Buttons() {}

    public static Button primary(String action, Runnable onPress) {
        return Layout.styled(plain(action, onPress), "primary");
    }

    public static Button plain(String action, Runnable onPress) {
        Button button = Layout.rigid(new Button(Printable.line(action)));
        button.setMnemonicParsing(false);
        // The second half of a double click would land on whichever button has taken this one's place.
        button.addEventFilter(MouseEvent.MOUSE_PRESSED, click -> {
            if (click.getClickCount() > 1) {
                click.consume();
            }
        });
        button.setOnAction(_ -> onPress.run());
        return button;
    }

    public static Button plain(String action, Ikon icon, Runnable onPress) {
        Button button = plain(action, onPress);
        button.setGraphic(new FontIcon(icon));
        return button;
    }

    public static void copy(String text) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
    }

    /** Shows only the icon; the action is its tooltip and its spoken name. */
    public static Button icon(String action, Ikon icon, Runnable onPress) {
        Button button = Layout.styled(new Button("", new FontIcon(icon)), "quiet", "icon-only");
        button.setAccessibleText(action);
        explain(button, button::getAccessibleText);
        button.setOnAction(_ -> onPress.run());
        return button;
    }

    /** Gives a control a tooltip. That is a window of its own, so it is made only when the pointer arrives. */
    public static void explain(Control control, Supplier<String> text) {
        control.addEventHandler(
                MouseEvent.MOUSE_ENTERED, _ -> control.setTooltip(new Tooltip(Printable.line(text.get()))));
    }
}
