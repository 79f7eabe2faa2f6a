package jorgex.pi.console.state;

import java.time.Clock;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Product;
import jorgex.pi.change.Committer;
import jorgex.pi.lifecycle.Lifecycle;

/** The open Pi home and the means to work on it. */
public record Workspace(Product product, PiHome home, Clock clock, Worker worker) {
    public Committer committer() {
        return new Committer(home, clock);
    }

    public Lifecycle lifecycle() {
        return new Lifecycle(product);
    }

    public Workspace on(PiHome other) {
        return new Workspace(product, other, clock, worker);
    }
}
