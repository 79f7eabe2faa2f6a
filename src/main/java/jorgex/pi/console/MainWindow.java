package jorgex.pi.console;

import java.util.function.Consumer;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.stage.Screen;
import javafx.stage.Stage;
import jorgex.pi.scratch.Remembered.Placement;
import org.jspecify.annotations.Nullable;

/** The window around the shell, and its place on the screen. */
final class MainWindow {
    private final Stage stage = new Stage();
    private final Rectangle2D room;
    private final Placement opening;

    /** Opens where it was, unless that screen has gone. {@code onClosing} is told where it is in the end. */
    MainWindow(Scene scene, @Nullable Placement before, Consumer<Placement> onClosing) {
        Screen screen = before == null ? null : screenUnderTitleOf(before);
        room = (screen == null ? Screen.getPrimary() : screen).getVisualBounds();
        double spareWidth = room.getWidth() - scene.getWidth();
        double spareHeight = room.getHeight() - scene.getHeight();
        double x = room.getMinX() + Math.max(0, spareWidth / 2);
        double y = room.getMinY() + Math.max(0, spareHeight / 3);
        if (before != null && screen != null) {
            x = before.x();
            y = Math.max(before.y(), room.getMinY());
        }
        opening = placement(x, y, scene, true);
        stage.setTitle("JorgeX Pi");
        stage.setScene(scene);
        stage.setMinWidth(Console.LEAST_WIDTH);
        stage.setMinHeight(Console.LEAST_HEIGHT);
        place();
        stage.setMaximized(spareWidth < 0 || spareHeight < 0 || (before != null && before.maximized()));
        stage.setOnHiding(_ ->
                onClosing.accept(stage.isMaximized() ? opening : placement(stage.getX(), stage.getY(), scene, false)));
        stage.show();
    }

    Stage stage() {
        return stage;
    }

    /** On X11 a window that learns the size of its frame late can jump, and leave its title bar off the screen. */
    void bringTitleWithinReach() {
        if (!stage.isMaximized() && stage.getY() < room.getMinY()) {
            place();
        }
    }

    private void place() {
        stage.setX(opening.x());
        stage.setY(opening.y());
    }

    private static @Nullable Screen screenUnderTitleOf(Placement window) {
        return Screen.getScreensForRectangle(window.x() + 100, window.y(), 200, 32).stream()
                .findFirst()
                .orElse(null);
    }

    private static Placement placement(double x, double y, Scene scene, boolean maximized) {
        return new Placement((int) x, (int) y, (int) scene.getWidth(), (int) scene.getHeight(), maximized);
    }
}
