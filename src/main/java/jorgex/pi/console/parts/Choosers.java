package jorgex.pi.console.parts;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.stage.DirectoryChooser;
import jorgex.pi.console.state.Load;
import jorgex.pi.console.state.Worker;

/** The system's own dialogs. */
public final class Choosers {
    private Choosers() {}

    /** Asks for a directory, beginning at {@code start} if that is one. */
    public static void directory(String title, Path start, Node owner, Worker worker, Consumer<Path> onChosen) {
        worker.run(() -> Files.isDirectory(start), exists -> {
            DirectoryChooser chooser = new DirectoryChooser();
            chooser.setTitle(title);
            chooser.setInitialDirectory(exists.equals(new Load.Ready<>(true)) ? start.toFile() : null);
            File chosen = chooser.showDialog(owner.getScene().getWindow());
            if (chosen != null) {
                onChosen.accept(chosen.toPath());
            }
        });
    }
}
