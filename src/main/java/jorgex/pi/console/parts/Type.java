package jorgex.pi.console.parts;

import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.Region;
import jorgex.pi.agent.Printable;

/** The type scale. Text wraps rather than being cut, unless it is asked for as one line. */
public enum Type {
    DISPLAY("type-display"),
    HEADING("type-heading"),
    STRONG("type-strong"),
    PLAIN("type-plain"),
    BODY("type-body"),
    MUTED("type-muted"),
    CAPTION("type-caption"),
    CODE("type-code");

    private final String styleClass;

    Type(String styleClass) {
        this.styleClass = styleClass;
    }

    public Label of(String text) {
        Label label = Layout.styled(new Label(Printable.line(text)), styleClass);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    /** One line that gives up its start when room is short: the end of a path says the most. */
    public Label line(String text) {
        Label label = Layout.styled(new Label(Printable.line(text)), styleClass);
        label.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        label.setEllipsisString("…");
        return label;
    }
}
