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
    private MainWindow() {}

    /** Opens where it was, unless that screen has gone. {@code onClosed} is told where it was in the end. */
    static Stage show(Scene scene, @Nullable Placement before, Consumer<Placement> onClosed) {
        Stage stage = new Stage();
        stage.setTitle("JorgeX Pi");
        stage.setScene(scene);
        stage.setMinWidth(Console.LEAST_WIDTH);
        stage.setMinHeight(Console.LEAST_HEIGHT);
        Screen screen = Screen.getPrimary();
        if (before != null) {
            // The title bar is what must be within reach.
            for (Screen under : Screen.getScreensForRectangle(before.x() + 100, before.y(), 200, 32)) {
                screen = under;
                stage.setX(before.x());
                stage.setY(before.y());
            }
        }
        Rectangle2D room = screen.getVisualBounds();
        boolean tooLarge = scene.getWidth() > room.getWidth() || scene.getHeight() > room.getHeight();
        stage.setMaximized(tooLarge || (before != null && before.maximized()));
        Placement unmaximized = new Placement(
                before == null ? (int) room.getMinX() : before.x(),
                before == null ? (int) room.getMinY() : before.y(),
                (int) scene.getWidth(),
                (int) scene.getHeight(),
                true);
        stage.setOnHiding(_ -> onClosed.accept(stage.isMaximized() ? unmaximized : placementOf(stage)));
        stage.show();
        return stage;
    }

    private static Placement placementOf(Stage stage) {
        Scene scene = stage.getScene();
        return new Placement(
                (int) stage.getX(), (int) stage.getY(), (int) scene.getWidth(), (int) scene.getHeight(), false);
    }
}
