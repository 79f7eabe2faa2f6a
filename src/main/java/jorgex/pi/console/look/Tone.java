package jorgex.pi.console.look;

import javafx.scene.Node;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** What a colour means. Each tone has an icon of its own shape, so colour never speaks alone. */
public enum Tone {
    NEUTRAL("tone-neutral", Feather.MINUS_CIRCLE),
    ACCENT("tone-accent", Feather.INFO),
    SUCCESS("tone-success", Feather.CHECK_CIRCLE),
    WARNING("tone-warning", Feather.ALERT_TRIANGLE),
    DANGER("tone-danger", Feather.X_OCTAGON);

    private final String styleClass;

    @SuppressWarnings("ImmutableEnumChecker") // Every Ikon is an enum constant.
    private final Ikon icon;

    Tone(String styleClass, Ikon icon) {
        this.styleClass = styleClass;
        this.icon = icon;
    }

    public String styleClass() {
        return styleClass;
    }

    public Ikon icon() {
        return icon;
    }

    public <N extends Node> N tint(N node) {
        node.getStyleClass().add(styleClass);
        return node;
    }
}
