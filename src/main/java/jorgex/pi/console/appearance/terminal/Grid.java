package jorgex.pi.console.appearance.terminal;

import java.util.List;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.AccessibleRole;
import javafx.scene.Scene;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;
import javafx.stage.Screen;
import javafx.stage.Window;
import jorgex.pi.theme.screen.Line;

/** A viewport painted in one theme's inks. The mouse and the arrow keys point; a click or Enter picks. */
public final class Grid extends Region {
    private static final double MARGIN = 12;

    private final Viewport viewport;
    private final ObservableValue<Inks> inks;
    private final Consumer<Run> onPick;
    private final Canvas canvas = new Canvas();
    private final Region ring = new Region();
    private final Scale toPixels = new Scale();
    private final ObservableValue<Number> scale = sceneProperty()
            .flatMap(Scene::windowProperty)
            .flatMap(Window::renderScaleXProperty)
            .orElse(1);
    private CellSize cell = new CellSize(1);
    private double unscrolled;

    /** Layout also runs for a neighbour's sake, and then there is nothing new to paint. */
    private List<Object> painted = List.of();

    public Grid(Viewport viewport, ObservableValue<Inks> inks, Consumer<Run> onPick) {
        this.viewport = viewport;
        this.inks = inks;
        this.onPick = onPick;
        canvas.setManaged(false);
        canvas.getTransforms().add(toPixels);
        ring.getStyleClass().add("ring");
        getChildren().addAll(canvas, ring);
        getStyleClass().add("cell-grid");
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setFocusTraversable(true);
        List.of(viewport.screen(), viewport.rows(), viewport.pointed(), inks, scale)
                .forEach(input -> input.subscribe(_ -> requestLayout()));
        setOnMouseMoved(this::point);
        setOnMouseExited(_ -> viewport.pointAway());
        setOnMouseClicked(click -> {
            requestFocus();
            point(click);
            pick();
        });
        setOnScroll(this::scroll);
        setOnKeyPressed(this::press);
    }

    @Override
    protected void layoutChildren() {
        ring.resize(getWidth(), getHeight());
        int width = (int) Math.round(getWidth() * scale());
        int height = (int) Math.round(getHeight() * scale());
        int room = Math.max(1, width - 2 * margin());
        CellSize comfortable = CellSize.comfortable(room, scale());
        viewport.fitColumns(Math.max(1, room / comfortable.width()));
        cell = comfortable.fitting(viewport.screen().getValue().width(), room);
        viewport.fitRows(Math.max(1, (height - 2 * margin()) / cell.height()));
        List<Object> inputs = List.of(
                List.of(width, height, scale()),
                viewport.screen().getValue(),
                viewport.rows().getValue(),
                viewport.pointed().getValue(),
                inks.getValue());
        if (!inputs.equals(painted)) {
            painted = inputs;
            paint(blank(width, height), width, height);
        }
    }

    /**
     * A canvas keeps a whole number of pixels to the unit, that of the finest display, and at a scale such as 150% would
     * be resampled. Scaling it back puts each of its pixels on one of the display's.
     */
    private GraphicsContext blank(int width, int height) {
        double density = Math.ceil(Screen.getScreens().stream()
                .mapToDouble(Screen::getOutputScaleX)
                .max()
                .orElse(1));
        toPixels.setX(density / scale());
        toPixels.setY(density / scale());
        canvas.setWidth(width / density);
        canvas.setHeight(height / density);
        GraphicsContext pen = canvas.getGraphicsContext2D();
        pen.setTransform(1, 0, 0, 1, 0, 0);
        pen.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
        pen.scale(1 / density, 1 / density);
        return pen;
    }

    private void paint(GraphicsContext pen, int width, int height) {
        int used = viewport.screen().getValue().width() * cell.width() + 2 * margin();
        pen.setFill(inks.getValue().ground());
        pen.fillRect(0, 0, width, height);
        if (width - used > margin()) {
            pen.setFill(inks.getValue().ground().interpolate(inks.getValue().text(), 0.06));
            pen.fillRect(used, 0, width - used, height);
        }
        pen.translate(margin(), margin());
        Viewport.Rows rows = viewport.rows().getValue();
        List<Line> lines = viewport.screen().getValue().lines();
        Painter painter = new Painter(pen, cell, inks.getValue());
        painter.paint(lines.stream().skip(rows.top()).limit(rows.count()).toList());
        viewport.pointed()
                .getValue()
                .filter(run -> rows.include(run.row()))
                .ifPresent(run -> painter.frame(run, run.row() - rows.top()));
    }

    private void point(MouseEvent mouse) {
        int line = Math.floorDiv((int) (mouse.getY() * scale()) - margin(), cell.height());
        int column = Math.floorDiv((int) (mouse.getX() * scale()) - margin(), cell.width());
        viewport.pointAt(viewport.rows().getValue().top() + line, column);
    }

    private void pick() {
        viewport.pointed().getValue().ifPresent(onPick);
    }

    /** A touchpad sends less than a row at a time. */
    private void scroll(ScrollEvent wheel) {
        unscrolled -= wheel.getDeltaY() * scale() / cell.height();
        int lines = (int) unscrolled;
        unscrolled -= lines;
        viewport.scrollBy(lines);
        wheel.consume();
    }

    private void press(KeyEvent key) {
        Viewport.Rows rows = viewport.rows().getValue();
        switch (key.getCode()) {
            case LEFT -> viewport.step(-1);
            case RIGHT -> viewport.step(1);
            case UP -> viewport.stepRow(-1);
            case DOWN -> viewport.stepRow(1);
            case PAGE_UP -> viewport.scrollBy(1 - rows.count());
            case PAGE_DOWN -> viewport.scrollBy(rows.count() - 1);
            case HOME -> viewport.scrollTo(0);
            case END -> viewport.scrollTo(rows.total());
            case ENTER, SPACE -> pick();
            default -> {
                return;
            }
        }
        key.consume();
    }

    private double scale() {
        return scale.getValue().doubleValue();
    }

    private int margin() {
        return (int) Math.round(MARGIN * scale());
    }
}
