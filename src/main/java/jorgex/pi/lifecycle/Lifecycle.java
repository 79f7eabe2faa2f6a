package jorgex.pi.lifecycle;

import java.util.OptionalInt;
import jorgex.pi.agent.Product;
import jorgex.pi.change.Planner;

/** The planners, for a {@link jorgex.pi.change.Committer} to preview or apply. */
public record Lifecycle(Product product) {
    /** With {@code keepModel}, the provider, the model and its context window are left unset. */
    public Planner sync(boolean keepModel) {
        return new Sync(product, keepModel);
    }

    public Planner upgrade() {
        return new Upgrade(product);
    }

    public Planner cleanup() {
        return new Cleanup(product);
    }

    public Planner undo(int historyId) {
        return new Undo(product, OptionalInt.of(historyId));
    }

    public Planner undoLatest() {
        return new Undo(product, OptionalInt.empty());
    }
}
