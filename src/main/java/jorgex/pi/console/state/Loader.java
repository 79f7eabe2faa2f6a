package jorgex.pi.console.state;

import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Holds the answer to the latest request. An earlier answer stays until then, so a refresh does not flicker. */
public final class Loader<T> {
    private final Worker worker;
    private final ObjectProperty<Load<T>> state = new SimpleObjectProperty<>(new Load.Loading<>());
    private int latestRequest;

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

    public void load(Supplier<T> job) {
        int request = ++latestRequest;
        worker.run(job, answer -> {
            if (request == latestRequest) {
                state.set(answer);
            }
        });
    }
}
