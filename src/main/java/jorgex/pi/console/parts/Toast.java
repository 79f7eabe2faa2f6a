package jorgex.pi.console.parts;

import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.util.Duration;
import jorgex.pi.console.look.Tone;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A line of news at the foot of the window. It takes no focus, and stays while it is pointed at or has the keyboard. */
public record Toast(Tone tone, String news, @Nullable Offer offer) {
    private static final Duration STAY = Duration.seconds(8);

    public record Offer(String action, Runnable onPress) {}

    public Toast(Tone tone, String news) {
        this(tone, news, null);
    }

    public Toast offering(String action, Runnable onPress) {
        return new Toast(tone, news, new Offer(action, onPress));
    }

    Node view(Runnable dismiss) {
        HBox view = Layout.row(10, new FontIcon(tone.icon()), Layout.filling(Type.PLAIN.of(news)));
        if (offer != null) {
            view.getChildren().add(Layout.styled(Buttons.plain(offer.action(), offer.onPress()), "quiet", "link"));
        }
        view.getChildren().add(Buttons.icon("Dismiss", Feather.X, dismiss));
        view.setMaxHeight(Region.USE_PREF_SIZE);
        view.setAccessibleText(news);

        PauseTransition stay = new PauseTransition(STAY);
        stay.setOnFinished(_ -> dismiss.run());
        Runnable restart = () -> {
            stay.stop();
            if (view.getScene() != null && !view.isHover() && !view.isFocusWithin()) {
                stay.playFromStart();
            }
        };
        view.sceneProperty().subscribe(_ -> restart.run());
        view.hoverProperty().subscribe(_ -> restart.run());
        view.focusWithinProperty().subscribe(_ -> restart.run());
        return tone.tint(Layout.styled(view, "toast"));
    }
}
