package jorgex.pi.console;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import jorgex.pi.console.state.Worker;

/** Work for the FX thread that can wait. Each step follows the loading that came before it, and none the window's end. */
final class Steps {
    /** Lets a frame and the user's input through. */
    private static final Duration BREATH = Duration.ofMillis(20);

    private record Step(Duration pause, Runnable action) {}

    private final Shell shell;
    private final Queue<Step> steps = new ArrayDeque<>();

    Steps(Shell shell) {
        this.shell = shell;
    }

    Steps then(Runnable action) {
        return after(BREATH, action);
    }

    Steps after(Duration pause, Runnable action) {
        steps.add(new Step(pause, action));
        return this;
    }

    void start() {
        Step step = steps.poll();
        if (step != null) {
            Worker worker = shell.workspace().worker();
            worker.onceIdle(
                    () -> CompletableFuture.delayedExecutor(step.pause().toMillis(), MILLISECONDS, Platform::runLater)
                            .execute(() -> take(step)));
        }
    }

    private void take(Step step) {
        if (!shell.isClosed()) {
            try {
                step.action().run();
            } finally {
                start();
            }
        }
    }
}
