package jorgex.pi.benchmark;

import java.io.IOException;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** A virtual screen, watched from outside as a person would watch it: by its pixels. */
final class Display implements AutoCloseable {
    private static final int WIDTH = 1440;
    private static final int HEIGHT = 900;
    private static final int ROW_BYTES = WIDTH * 4;
    private static final int EVERY_NTH_ROW = 6;
    private static final long STILL = TimeUnit.MILLISECONDS.toNanos(600);
    private static final long PATIENCE = TimeUnit.SECONDS.toNanos(20);

    private final Process server;
    private final String name;
    private final Process keyboard;
    private final ByteBuffer pixels;
    private final ByteBuffer seen = ByteBuffer.allocateDirect(ROW_BYTES * HEIGHT);

    Display(Path directory) throws IOException {
        String screen = WIDTH + "x" + HEIGHT + "x24";
        server = new ProcessBuilder(
                        Workspace.find("Xvfb"),
                        "-displayfd",
                        "1",
                        "-screen",
                        "0",
                        screen,
                        "-fbdir",
                        directory.toString(),
                        "-nocursor",
                        "-noreset",
                        "-nolisten",
                        "tcp")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        name = ":" + server.inputReader().readLine();
        try (FileChannel file = FileChannel.open(directory.resolve("Xvfb_screen0"))) {
            pixels = file.map(FileChannel.MapMode.READ_ONLY, file.size() - seen.capacity(), seen.capacity());
        }
        var xdotool = new ProcessBuilder(Workspace.find("xdotool"), "-");
        xdotool.environment().put("DISPLAY", name);
        keyboard = xdotool.start();
    }

    String name() {
        return name;
    }

    interface Act {
        void run() throws IOException;
    }

    /** Milliseconds from the start of an act to the last change of the screen before it comes to rest. */
    double timeToRest(Act act) throws IOException, InterruptedException {
        changed();
        long start = System.nanoTime();
        act.run();
        long lastChange = 0;
        while (lastChange == 0 || System.nanoTime() - lastChange < STILL) {
            if (changed()) {
                lastChange = System.nanoTime();
            }
            if (System.nanoTime() - start > PATIENCE) {
                throw new IOException("the screen " + (lastChange == 0 ? "never changed." : "never came to rest."));
            }
            Thread.sleep(2);
        }
        return (lastChange - start) / 1e6;
    }

    /** One line for xdotool. */
    void send(String command) throws IOException {
        Writer input = keyboard.outputWriter();
        input.write(command + "\n");
        input.flush();
    }

    private boolean changed() {
        boolean changed = false;
        for (int offset = 0; offset < seen.capacity(); offset += ROW_BYTES * EVERY_NTH_ROW) {
            if (pixels.slice(offset, ROW_BYTES).mismatch(seen.slice(offset, ROW_BYTES)) >= 0) {
                seen.put(offset, pixels, offset, ROW_BYTES);
                changed = true;
            }
        }
        return changed;
    }

    @Override
    public void close() {
        keyboard.destroy();
        server.destroy();
        server.onExit().join();
    }
}
