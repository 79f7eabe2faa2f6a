package jorgex.pi.console.state;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableValue;

/** Does jobs in the background and hands their answers to the UI thread, from which it must be called. */
public final class Worker {
    private final Executor background;
    private final Executor aside;
    private final Executor ui;
    private final IntegerProperty unanswered = new SimpleIntegerProperty();
    private final ObservableValue<Boolean> idle = unanswered.isEqualTo(0);
    private final Queue<Runnable> waiting = new ArrayDeque<>();

    public Worker(Executor background, Executor ui) {
        this(background, background, ui);
    }

    /** Long work has an executor of its own, so that no page waits for it. */
    public Worker(Executor background, Executor aside, Executor ui) {
        this.background = background;
        this.aside = aside;
        this.ui = ui;
    }

    /** True once every job has been answered, those that the answers started included. */
    public ObservableValue<Boolean> idle() {
        return idle;
    }

    /** Runs the action now if there is no job, and otherwise when the last has been answered. */
    public void onceIdle(Runnable action) {
        if (idle.getValue()) {
            action.run();
        } else {
            waiting.add(action);
        }
    }

    public <T> void run(Supplier<T> job, Consumer<Load<T>> then) {
        run(background, job, then);
    }

    <T> void runAside(Supplier<T> job, Consumer<Load<T>> then) {
        run(aside, job, then);
    }

    /** From any thread. */
    void tell(Runnable news) {
        ui.execute(news);
    }

    private <T> void run(Executor executor, Supplier<T> job, Consumer<Load<T>> then) {
        unanswered.set(unanswered.get() + 1);
        executor.execute(() -> {
            Load<T> answer = Load.of(job);
            ui.execute(() -> {
                try {
                    then.accept(answer);
                } finally {
                    unanswered.set(unanswered.get() - 1);
                    while (idle.getValue() && !waiting.isEmpty()) {
                        waiting.remove().run();
                    }
                }
            });
        });
    }
}
