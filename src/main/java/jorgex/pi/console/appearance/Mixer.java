package jorgex.pi.console.appearance;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.Background;
import javafx.scene.layout.BackgroundFill;
import javafx.scene.layout.CornerRadii;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.Stop;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.parts.Type;
import jorgex.pi.theme.Rgb;

/** Sliders for hue, saturation and brightness. Each track shows the colours that it leads to. */
final class Mixer extends VBox {
    private static final int STOPS = 6;

    private final Slider hue = slider("Hue", 360);
    private final Slider saturation = slider("Saturation", 100);
    private final Slider brightness = slider("Brightness", 100);
    private boolean isFollowing;

    Mixer(Consumer<Rgb> onMix) {
        getStyleClass().add("mixer");
        for (Slider slider : List.of(hue, saturation, brightness)) {
            Label initial = Type.CAPTION.line(slider.getAccessibleText().substring(0, 1));
            getChildren().add(Layout.row(4, initial, Layout.filling(slider)));
            slider.valueProperty().subscribe((_, _) -> {
                if (!isFollowing) {
                    paintTracks();
                    onMix.accept(mixed());
                }
            });
        }
    }

    /** The colour that the sliders already make leaves them alone: a grey would lose its hue. */
    void show(Rgb rgb) {
        if (!rgb.equals(mixed())) {
            Color colour = Specimen.paint(rgb);
            isFollowing = true;
            hue.setValue(colour.getHue());
            saturation.setValue(colour.getSaturation() * 100);
            brightness.setValue(colour.getBrightness() * 100);
            isFollowing = false;
        }
        paintTracks();
    }

    private Rgb mixed() {
        Color colour = Color.hsb(hue.getValue(), share(saturation), share(brightness));
        return new Rgb(channel(colour.getRed()), channel(colour.getGreen()), channel(colour.getBlue()));
    }

    private void paintTracks() {
        paint(hue, at -> Color.hsb(at * 360, 0.7, 0.95));
        paint(saturation, at -> Color.hsb(hue.getValue(), at, share(brightness)));
        paint(brightness, at -> Color.hsb(hue.getValue(), share(saturation), at));
    }

    private static void paint(Slider slider, DoubleFunction<Color> colourAt) {
        List<Stop> stops = IntStream.rangeClosed(0, STOPS)
                .mapToDouble(stop -> (double) stop / STOPS)
                .mapToObj(at -> new Stop(at, colourAt.apply(at)))
                .toList();
        LinearGradient track = new LinearGradient(0, 0, 1, 0, true, CycleMethod.NO_CYCLE, stops);
        slider.setBackground(new Background(new BackgroundFill(track, new CornerRadii(4), new Insets(4, 0, 4, 0))));
    }

    private static Slider slider(String name, int most) {
        Slider slider = new Slider(0, most, 0);
        slider.setAccessibleText(name);
        slider.setBlockIncrement(most / 100.0);
        return slider;
    }

    private static double share(Slider slider) {
        return slider.getValue() / slider.getMax();
    }

    private static int channel(double share) {
        return (int) Math.round(share * 255);
    }
}
