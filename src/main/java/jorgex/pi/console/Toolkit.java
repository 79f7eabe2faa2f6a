package jorgex.pi.console;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import javafx.application.Platform;
import javafx.scene.text.Text;
import jorgex.pi.agent.Environment;
import jorgex.pi.console.look.Look;
import org.jspecify.annotations.Nullable;

/** Starts JavaFX, or says what it lacks. */
final class Toolkit {
    private static final String PLATFORM = "glass.platform";

    private static @Nullable CompletableFuture<Void> starting;

    private Toolkit() {}

    /** Starting takes long and mostly waits on native libraries, so it happens once, on a thread of its own. */
    static synchronized CompletableFuture<Void> starting() {
        if (starting == null) {
            starting = hasNoDisplay()
                    ? CompletableFuture.completedFuture(null)
                    : CompletableFuture.runAsync(() -> Platform.startup(() -> {}), Thread.ofPlatform()::start);
        }
        return starting;
    }

    /** Returns when a window can be opened. Fonts are loaded while it waits. */
    static void start() throws NoWindow {
        if (hasNoDisplay()) {
            throw new NoWindow("DISPLAY is not set. Run this in a desktop session with X11 or XWayland.");
        }
        CompletableFuture<Void> started = starting();
        NoWindow noFonts = loadFonts();
        try {
            started.join();
        } catch (CompletionException failure) {
            boolean unreachable = String.valueOf(failure.getMessage()).contains("DISPLAY");
            throw new NoWindow(
                    unreachable
                            ? "The display " + display() + " does not answer. Check DISPLAY."
                            : "GTK 3 is missing. On Debian or Ubuntu: sudo apt install libgtk-3-0 libxtst6");
        }
        if (noFonts != null) {
            throw noFonts;
        }
    }

    static void startHeadless() throws NoWindow {
        System.setProperty(PLATFORM, "headless");
        System.setProperty("prism.order", "sw");
        start();
    }

    /** JavaFX needs one system font even when it draws only with ours. */
    private static @Nullable NoWindow loadFonts() {
        try {
            new Text("x").getLayoutBounds();
            Look.loadFonts();
            return null;
        } catch (RuntimeException | LinkageError _) {
            return new NoWindow("A system font or its libraries are missing. On Debian or Ubuntu:"
                    + " sudo apt install fontconfig fonts-dejavu-core libpangoft2-1.0-0");
        }
    }

    private static boolean hasNoDisplay() {
        return System.getProperty("os.name").equals("Linux")
                && System.getProperty(PLATFORM) == null
                && display().isEmpty();
    }

    /** GTK goes by the process, whatever environment the open home has. */
    private static String display() {
        return Environment.ofThisProcess().get("DISPLAY");
    }
}
