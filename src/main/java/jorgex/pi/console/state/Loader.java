package jorgex.pi.console.state;

import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Holds the answer to the latest request. An earlier answer stays until then, and an equal one changes
 * nothing, so a refresh does not flicker. */
public final class Loader<T> {
    private final Worker worker;
    private final ObjectProperty<Load<T>> state = new SimpleObjectProperty<>(new Load.Loading<>());
    private boolean isReading;
    private @Nullable Supplier<T> next;

    public Loader(Worker worker) {
        this.worker = worker;
    }

    public ObservableValue<Load<T>> state() {
        return state;
    }

    /** For when the answer on show is known to be out of date. */
    public void forget() {
        state.set(new Load.Loading<>());
    }

    /** Requests that arrive while one is under way are merged, so that a burst of edits costs two reads. */
    public void load(Supplier<T> job) {
        if (isReading) {
            next = job;
            return;
        }
        isReading = true;
        worker.run(job, answer -> {
            Supplier<T> later = next;
            next = null;
            isReading = false;
            if (later != null) {
                load(later);
            } else if (!answer.equals(state.get())) {
                state.set(answer);
            }
        });
    }
}
