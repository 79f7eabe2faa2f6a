package jorgex.pi.console;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.application.ColorScheme;
import javafx.application.Platform;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Product;
import jorgex.pi.branding.Reveal;
import jorgex.pi.console.look.Look;
import jorgex.pi.console.look.Palette;
import jorgex.pi.console.look.Tone;
import jorgex.pi.console.state.Worker;
import jorgex.pi.console.state.Workspace;
import jorgex.pi.scratch.Png;
import jorgex.pi.scratch.Remembered;
import jorgex.pi.scratch.Remembered.Placement;
import jorgex.pi.scratch.RememberedFile;
import org.jspecify.annotations.Nullable;

/** Runs the console, in a window or into a picture. JavaFX starts only once in a process, and so does this. */
public record Console(Product product, PiHome home, Clock clock, Options options) {
    public static final int LEAST_WIDTH = 900;
    public static final int LEAST_HEIGHT = 600;
    public static final int LONGEST_SIDE = 4096;

    private static final Size USUAL_SIZE = new Size(1200, 760);

    /** Long enough for the first loaded frame to be drawn undisturbed. */
    private static final Duration FIRST_FRAME = Duration.ofMillis(250);

    /** What is null is as it was the last time, or else as usual. */
    public record Options(
            @Nullable String page,
            @Nullable Size size,
            @Nullable Palette palette,
            boolean demo) {}

    public record Size(int width, int height) {
        public boolean isAllowed() {
            return width >= LEAST_WIDTH && height >= LEAST_HEIGHT && Math.max(width, height) <= LONGEST_SIDE;
        }
    }

    /** Lets JavaFX start while the caller does whatever else comes before {@link #open}. */
    public static void startEarly() {
        var _ = Toolkit.starting();
    }

    public static List<String> pageNames() {
        return Destination.ALL.stream().map(Destination::name).toList();
    }

    /** Returns when the user has closed the window. */
    public void open() throws NoWindow {
        Remembered state = recall();
        Toolkit.start();
        show(state, _ -> {});
    }

    /** Opens a window on no display, goes through every page and closes it, for the build to record what that takes. */
    public void train() throws NoWindow {
        Remembered state = recall();
        Toolkit.startHeadless();
        show(state, Tour::take);
    }

    private void show(Remembered state, Consumer<Shell> onceReady) {
        this.<Boolean>run((model, closed) -> {
            Platform.getPreferences()
                    .colorSchemeProperty()
                    .subscribe(
                            scheme -> model.systemPrefers(scheme == ColorScheme.DARK ? Palette.DARK : Palette.LIGHT));
            Memory memory = options.demo() ? null : new Memory(file(), state, model);
            Shell shell = shell(model, state.window());
            MainWindow window = new MainWindow(shell.scene(), state.window(), last -> {
                if (memory != null) {
                    memory.saveOnClosing(last);
                }
                shell.close();
            });
            // Exiting takes JavaFX's renderer away, so the window must have finished closing by then.
            Platform.setImplicitExit(false);
            window.stage().setOnHidden(_ -> Platform.runLater(() -> closed.complete(true)));
            if (memory != null) {
                memory.saveChoices(() -> shell.announce(
                        Tone.WARNING,
                        "Your choices will be forgotten: " + home.environment().abbreviate(file().path())
                                + " cannot be written."));
            }
            new Steps(shell)
                    .after(FIRST_FRAME, () -> {
                        window.bringTitleWithinReach();
                        shell.comeAlive(window.stage());
                    })
                    // Not during the eye's entrance, which would stutter.
                    .after(Reveal.DURATION, () -> shell.rehearse(() -> onceReady.accept(shell)))
                    .start();
        });
    }

    /** Saves a picture of the page once it has loaded. It needs no display, and recalls only where Pi is. */
    public void screenshot(Path file) throws NoWindow, IOException {
        Optional<Path> piLocation = Optional.ofNullable(recall().piLocation());
        Toolkit.startHeadless();
        Image image = run((model, picture) -> {
            model.workspace().getValue().piLocation().set(piLocation);
            Shell shell = shell(model, null);
            shell.workspace()
                    .worker()
                    .onceIdle(() -> picture.complete(shell.scene().snapshot(null)));
        });
        int width = (int) image.getWidth();
        int height = (int) image.getHeight();
        int[] pixels = new int[width * height];
        image.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        Png.write(file, width, height, pixels);
    }

    /** Hands the model to its user on the FX thread, and waits for the result that the user completes. */
    private <T> T run(BiConsumer<ShellModel, CompletableFuture<T>> use) {
        CompletableFuture<T> result = new CompletableFuture<>();
        ExecutorService files = Executors.newSingleThreadExecutor();
        ExecutorService errands = Executors.newCachedThreadPool();
        Workspace workspace = new Workspace(product, home, clock, new Worker(files, errands, Platform::runLater));
        ShellModel model = new ShellModel(workspace, Destination.ALL.getFirst(), Palette.DARK, options.demo());
        try {
            CompletableFuture.runAsync(() -> use.accept(model, result), Platform::runLater)
                    .join();
            return result.join();
        } finally {
            errands.shutdownNow();
            finish(errands);
            finish(files);
        }
    }

    private Shell shell(ShellModel model, @Nullable Placement before) {
        if (options.page() != null) {
            model.destination().set(Destination.named(options.page()));
        }
        if (options.palette() != null) {
            model.palette().set(options.palette());
        }
        Size size = options.size();
        if (size == null) {
            Size last = before == null ? USUAL_SIZE : new Size(before.width(), before.height());
            size = last.isAllowed() ? last : USUAL_SIZE;
        }
        Look.install();
        return new Shell(model, size.width(), size.height());
    }

    private Remembered recall() {
        return options.demo() ? Remembered.NOTHING : file().read();
    }

    private RememberedFile file() {
        return RememberedFile.of(home.environment());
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
