package jorgex.pi.console.parts;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.stage.DirectoryChooser;
import jorgex.pi.console.state.Load;
import jorgex.pi.console.state.Worker;

/** The system's own dialogs. */
public final class Choosers {
    private Choosers() {}

    /** Asks for a directory, beginning as near to {@code start} as exists. */
    public static void directory(String title, Path start, Node owner, Worker worker, Consumer<Path> onChosen) {
        worker.run(() -> nearestDirectory(start), nearest -> {
            DirectoryChooser chooser = new DirectoryChooser();
            chooser.setTitle(title);
            if (nearest instanceof Load.Ready<Path>(Path directory)) {
                chooser.setInitialDirectory(directory.toFile());
            }
            File chosen = chooser.showDialog(owner.getScene().getWindow());
            if (chosen != null) {
                onChosen.accept(chosen.toPath());
            }
        });
    }

    private static Path nearestDirectory(Path start) {
        return Stream.iterate(start, Objects::nonNull, Path::getParent)
                .filter(Files::isDirectory)
                .findFirst()
                .orElseThrow();
    }
}
