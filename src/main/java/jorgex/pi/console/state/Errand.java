package jorgex.pi.console.state;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import jorgex.pi.agent.Progress;

/** Long work that tells how far it is and can be cancelled, one run at a time. Closing the window cancels it too. */
public final class Errand {
    /** The share runs from 0 to 1. */
    public record Activity(String doing, double share) {}

    private final Worker worker;
    private final ObjectProperty<Optional<Activity>> activity = new SimpleObjectProperty<>(Optional.empty());
    private final AtomicBoolean cancelled = new AtomicBoolean();

    public Errand(Worker worker) {
        this.worker = worker;
    }

    /** Empty while nothing runs. */
    public ObservableValue<Optional<Activity>> activity() {
        return activity;
    }

    public boolean isRunning() {
        return activity.get().isPresent();
    }

    public <T> void start(String doing, Function<Progress, T> work, Consumer<Load<T>> then) {
        if (isRunning()) {
            return;
        }
        cancelled.set(false);
        activity.set(Optional.of(new Activity(doing, 0)));
        worker.runAside(() -> work.apply(progressOn(Thread.currentThread())), answer -> {
            activity.set(Optional.empty());
            then.accept(answer);
        });
    }

    public void cancel() {
        cancelled.set(true);
    }

    private Progress progressOn(Thread thread) {
        return new Progress() {
            @Override
            public void report(String doing, double share) {
                worker.tell(() -> activity.set(activity.get().map(_ -> new Activity(doing, share))));
            }

            @Override
            public boolean isCancelled() {
                return cancelled.get() || thread.isInterrupted();
            }
        };
    }
}
