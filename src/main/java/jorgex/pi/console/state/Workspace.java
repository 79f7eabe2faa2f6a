package jorgex.pi.console.state;

import java.nio.file.Path;
import java.time.Clock;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Product;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.change.Committer;
import jorgex.pi.change.Plan;
import jorgex.pi.change.Planner;
import jorgex.pi.lifecycle.Lifecycle;
import org.jspecify.annotations.Nullable;

/**
 * The open Pi home and the means to work on it.
 *
 * @param piLocation where the user said that Pi is installed. Use it on the UI thread; setting it is remembered, and
 *     refreshes the page
 */
public record Workspace(
        Product product,
        PiHome home,
        Clock clock,
        Worker worker,
        ObjectProperty<Optional<Path>> piLocation,
        Sources sources) {

    public Workspace(Product product, PiHome home, Clock clock, Worker worker) {
        this(product, home, clock, worker, new SimpleObjectProperty<>(Optional.empty()), new Sources());
    }

    /** The place in {@link #piLocation}, or null to take the first Pi that is found. Ask on the UI thread. */
    public @Nullable Path chosenPi() {
        return piLocation.get().orElse(null);
    }

    /** The files as they are now. An outside edit to any that is read through this snapshot refreshes the page. */
    public Snapshot look() {
        return committer().look();
    }

    /** What a planner would do. The files that it reads are followed, even if it refuses. */
    public Plan preview(Planner planner) {
        return committer().preview(planner);
    }

    public Committer committer() {
        return new Committer(home, clock, sources::read);
    }

    public Lifecycle lifecycle() {
        return new Lifecycle(product);
    }

    public Workspace on(PiHome other) {
        return new Workspace(product, other, clock, worker, piLocation, new Sources());
    }
}
