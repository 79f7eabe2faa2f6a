package jorgex.pi.benchmark;

import javafx.application.Platform;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.stage.Stage;

/** The yardstick of the console's start: a window of the same size with nothing in it. */
public final class EmptyWindow {
    private EmptyWindow() {}

    /** With an argument it closes again at once, which is how its cache is trained. */
    public static void main(String[] arguments) {
        Platform.startup(() -> {
            Stage stage = new Stage();
            stage.setScene(new Scene(new Group(), 1200, 760));
            stage.show();
            if (arguments.length > 0) {
                stage.getScene().snapshot(null);
                Platform.runLater(Platform::exit);
            }
        });
    }
}
