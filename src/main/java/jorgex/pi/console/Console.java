package jorgex.pi.console;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.stage.Screen;
import javafx.stage.Stage;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Product;
import jorgex.pi.console.look.Look;
import jorgex.pi.console.look.Palette;
import jorgex.pi.console.state.Worker;
import jorgex.pi.console.state.Workspace;
import jorgex.pi.scratch.Png;

/** Runs the console, in a window or into a picture. JavaFX starts only once in a process, and so does this. */
public record Console(Product product, PiHome home, Clock clock, Options options) {
    public static final int LEAST_WIDTH = 900;
    public static final int LEAST_HEIGHT = 600;

    public record Options(String page, int width, int height, Palette palette, boolean demo) {}

    public static List<String> pageNames() {
        return Destination.ALL.stream().map(Destination::name).toList();
    }

    /** Returns when the user has closed the window. */
    public void open() throws NoWindow {
        Toolkit.start();
        this.<Boolean>run((shell, closed) -> {
            Stage stage = new Stage();
            stage.setTitle("JorgeX Pi");
            stage.setScene(shell.scene());
            stage.setMinWidth(LEAST_WIDTH);
            stage.setMinHeight(LEAST_HEIGHT);
            Rectangle2D screen = Screen.getPrimary().getVisualBounds();
            stage.setMaximized(options.width() > screen.getWidth() || options.height() > screen.getHeight());
            stage.setOnHidden(_ -> closed.complete(true));
            stage.show();
            // Coming back from an editor or a terminal is when the files are likely to have changed.
            stage.focusedProperty().subscribe((_, focused) -> {
                if (focused) {
                    shell.refresh();
                }
            });
        });
    }

    /** Saves a picture of the page once it has loaded. It needs no display. */
    public void screenshot(Path file) throws NoWindow, IOException {
        Toolkit.startHeadless();
        Image image = run((shell, picture) -> shell.workspace().worker().idle().subscribe(idle -> {
            if (idle) {
                picture.complete(shell.scene().snapshot(null));
            }
        }));
        int width = options.width();
        int[] pixels = new int[width * options.height()];
        image.getPixelReader()
                .getPixels(0, 0, width, options.height(), PixelFormat.getIntArgbInstance(), pixels, 0, width);
        Png.write(file, width, options.height(), pixels);
    }

    /** Builds the shell on the FX thread, and waits for the result that its user completes. */
    private <T> T run(BiConsumer<Shell, CompletableFuture<T>> use) {
        CompletableFuture<T> result = new CompletableFuture<>();
        ExecutorService files = Executors.newSingleThreadExecutor();
        try {
            CompletableFuture.runAsync(
                            () -> use.accept(shell(new Worker(files, Platform::runLater)), result), Platform::runLater)
                    .join();
            return result.join();
        } finally {
            finish(files);
        }
    }

    private Shell shell(Worker worker) {
        Look.install();
        Workspace workspace = new Workspace(product, home, clock, worker);
        ShellModel model =
                new ShellModel(workspace, Destination.named(options.page()), options.palette(), options.demo());
        return new Shell(model, options.width(), options.height());
    }

    /** Lets a change that is being applied run to its end, but does not wait for ever on a stuck disk. */
    private static void finish(ExecutorService files) {
        files.shutdown();
        try {
            files.awaitTermination(10, TimeUnit.SECONDS);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }
}
