package jorgex.pi.console;

import javafx.application.Platform;
import javafx.scene.text.Text;
import jorgex.pi.agent.Environment;

/** Starts JavaFX, or says what it lacks. */
final class Toolkit {
    private Toolkit() {}

    static void start() throws NoWindow {
        // GTK goes by the process, whatever environment the open home has.
        String display = Environment.ofThisProcess().get("DISPLAY");
        if (System.getProperty("os.name").equals("Linux") && display.isEmpty()) {
            throw new NoWindow("DISPLAY is not set. Run this in a desktop session with X11 or XWayland.");
        }
        try {
            Platform.startup(() -> {});
        } catch (RuntimeException | LinkageError failure) {
            boolean unreachable = String.valueOf(failure.getMessage()).contains("DISPLAY");
            throw new NoWindow(
                    unreachable
                            ? "The display " + display + " does not answer. Check DISPLAY."
                            : "GTK 3 is missing. On Debian or Ubuntu: sudo apt install libgtk-3-0 libxtst6");
        }
        requireFonts();
    }

    static void startHeadless() throws NoWindow {
        System.setProperty("glass.platform", "headless");
        System.setProperty("prism.order", "sw");
        Platform.startup(() -> {});
        requireFonts();
    }

    /** JavaFX needs one system font even when it draws only with ours. */
    private static void requireFonts() throws NoWindow {
        try {
            new Text("x").getLayoutBounds();
        } catch (RuntimeException | LinkageError _) {
            throw new NoWindow("A system font or its libraries are missing. On Debian or Ubuntu:"
                    + " sudo apt install fontconfig fonts-dejavu-core libpangoft2-1.0-0");
        }
    }
}
