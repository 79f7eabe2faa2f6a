package jorgex.pi.console.appearance;

import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import javafx.animation.Interpolator;
import javafx.animation.Transition;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import jorgex.pi.branding.Header;
import jorgex.pi.branding.Reveal;
import jorgex.pi.console.parts.Buttons;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.parts.Type;
import org.kordamp.ikonli.feather.Feather;

/** Sets the terminal's width, and plays the header's entrance. */
final class WidthBar extends HBox {
    WidthBar(PreviewModel preview) {
        Slider slider = new Slider(
                PreviewModel.FEWEST_COLUMNS,
                PreviewModel.MOST_COLUMNS,
                preview.columns().getValue());
        slider.setAccessibleText("Terminal width in columns");
        slider.setBlockIncrement(1);
        slider.valueProperty().subscribe((_, value) -> {
            int columns = Math.round(value.floatValue());
            if (columns != preview.columns().getValue()) {
                preview.chosenColumns().set(Optional.of(columns));
            }
        });
        Label width = Layout.styled(Type.CAPTION.line(""), "width");
        Button fit = Buttons.icon(
                "Fit the terminal to the window",
                Feather.MAXIMIZE,
                () -> preview.chosenColumns().set(Optional.empty()));
        fit.disableProperty().bind(preview.chosenColumns().map(Optional::isEmpty));
        Transition reveal = reveal(preview);
        Button replay = Buttons.plain(preview.allowsMotion() ? "Replay" : "Motion is off", Feather.PLAY, () -> {
            preview.viewport().scrollTo(0);
            reveal.playFromStart();
        });
        preview.columns().subscribe(columns -> {
            Header.Layout layout = Header.Layout.at(columns);
            width.setText(columns + " columns · " + layout.name().toLowerCase(Locale.ROOT));
            replay.setDisable(!preview.allowsMotion() || !layout.moves());
            if (!slider.isValueChanging()) {
                slider.setValue(columns);
            }
        });
        getStyleClass().add("width-bar");
        getChildren().addAll(width, Layout.filling(slider), fit, Layout.styled(replay, "quiet"));
    }

    private static Transition reveal(PreviewModel preview) {
        return new Transition((double) Duration.ofSeconds(1).dividedBy(Reveal.FRAME)) {
            {
                setCycleDuration(javafx.util.Duration.millis((double) Reveal.DURATION.toMillis()));
                setInterpolator(Interpolator.LINEAR);
            }

            @Override
            protected void interpolate(double share) {
                preview.revealed().set(Duration.ofMillis(Math.round(share * Reveal.DURATION.toMillis())));
            }
        };
    }
}
