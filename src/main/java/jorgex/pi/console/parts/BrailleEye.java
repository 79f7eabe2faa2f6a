package jorgex.pi.console.parts;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.animation.Interpolator;
import javafx.animation.KeyFrame;
import javafx.animation.KeyValue;
import javafx.animation.Timeline;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.css.CssMetaData;
import javafx.css.SimpleStyleableObjectProperty;
import javafx.css.Styleable;
import javafx.css.StyleablePropertyFactory;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import javafx.stage.Screen;
import javafx.util.Duration;
import jorgex.pi.agent.Environment;
import jorgex.pi.branding.Eye;
import jorgex.pi.branding.Mark;
import jorgex.pi.branding.Reveal;

/** The header's large eye. Its dots are drawn on whole pixels, which a font's would not be. */
public final class BrailleEye extends Canvas {
    private static final StyleablePropertyFactory<BrailleEye> STYLES =
            new StyleablePropertyFactory<>(Canvas.getClassCssMetaData());
    private static final CssMetaData<BrailleEye, Color> LIDS = STYLES.createColorCssMetaData("-lids", eye -> eye.lids);
    private static final CssMetaData<BrailleEye, Color> IRIS = STYLES.createColorCssMetaData("-iris", eye -> eye.iris);

    private static final int CELL_DOTS_ACROSS = 2;
    private static final int CELL_DOTS_DOWN = 4;

    private final Mark mark = Eye.large();
    private final SimpleStyleableObjectProperty<Color> lids = new SimpleStyleableObjectProperty<>(LIDS);
    private final SimpleStyleableObjectProperty<Color> iris = new SimpleStyleableObjectProperty<>(IRIS);
    private final DoubleProperty progress = new SimpleDoubleProperty(1);
    private int pitch;

    /** {@code pitch} is the distance between dots, in pixels. */
    public BrailleEye(int pitch) {
        getStyleClass().add("braille-eye");
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setAccessibleText("The JorgeX eye");
        setPitch(pitch);
        List.of(lids, iris, progress).forEach(input -> input.subscribe((_, _) -> draw()));
    }

    public void setPitch(int pixels) {
        if (pixels != pitch) {
            pitch = pixels;
            setWidth(left(mark.dotsAcross()) - 2);
            setHeight(top(mark.dotsDown()) - 2);
            draw();
        }
    }

    /** Enters as the header does, unless an eye has in this window already. A picture has no window. */
    public void reveal(Scene scene) {
        // A page that is being readied out of sight makes no entrance.
        if (!Stream.<Node>iterate(this, Objects::nonNull, Node::getParent).allMatch(Node::isVisible)) {
            return;
        }
        boolean isFirst = scene.getProperties().put(BrailleEye.class, true) == null;
        // The demo has an environment of its own, but the wish for stillness is the user's.
        if (isFirst && scene.getWindow() != null && Reveal.isWanted(Environment.ofThisProcess())) {
            progress.set(0);
            Duration duration = Duration.millis((double) Reveal.DURATION.toMillis());
            new Timeline(new KeyFrame(duration, new KeyValue(progress, 1, Interpolator.LINEAR))).play();
        }
    }

    @Override
    public List<CssMetaData<? extends Styleable, ?>> getCssMetaData() {
        return STYLES.getCssMetaData();
    }

    private void draw() {
        if (lids.get() == null || iris.get() == null) {
            return;
        }
        GraphicsContext pen = getGraphicsContext2D();
        pen.clearRect(0, 0, getWidth(), getHeight());
        Image lidDot = dot(lids.get());
        Image irisDot = dot(iris.get());
        for (int y = 0; y < mark.dotsDown(); y++) {
            double shown = Reveal.shareShown(y, mark.dotsDown(), progress.get());
            for (int x = 0; x < mark.dotsAcross() * shown; x++) {
                Eye.Part part = mark.partAt(x, y);
                if (part != null) {
                    pen.drawImage(part == Eye.Part.IRIS ? irisDot : lidDot, left(x), top(y), pitch - 1, pitch - 1);
                }
            }
        }
    }

    /** Stamping one picture is many times quicker than filling each dot as a shape. */
    private Image dot(Color colour) {
        double sharpest = Screen.getScreens().stream()
                .mapToDouble(Screen::getOutputScaleX)
                .max()
                .orElse(1);
        int size = (pitch - 1) * (int) Math.ceil(sharpest);
        double radius = size / 2.0;
        WritableImage dot = new WritableImage(size, size);
        for (int y = 0; y < size; y++) {
            for (int x = 0; x < size; x++) {
                double cover = Math.clamp(radius + 0.5 - Math.hypot(x + 0.5 - radius, y + 0.5 - radius), 0, 1);
                dot.getPixelWriter().setColor(x, y, colour.deriveColor(0, 1, 1, cover));
            }
        }
        return dot;
    }

    /** A pixel more between cells than within them. */
    private int left(int x) {
        return x * pitch + x / CELL_DOTS_ACROSS;
    }

    private int top(int y) {
        return y * pitch + y / CELL_DOTS_DOWN;
    }
}
