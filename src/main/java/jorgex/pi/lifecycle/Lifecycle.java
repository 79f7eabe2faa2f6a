package jorgex.pi.lifecycle;

import java.nio.file.Path;
import java.util.OptionalInt;
import jorgex.pi.agent.Product;
import jorgex.pi.change.Planner;
import org.jspecify.annotations.Nullable;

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

    /** The setting is a theme's name, or two as in {@code light/dark}. */
    public Planner useTheme(String setting) {
        return useTheme(setting, null);
    }

    /** The theme must load in the Pi that the user pointed to, or else in the first that is found. */
    public Planner useTheme(String setting, @Nullable Path chosenPi) {
        return new UseTheme(product, setting, chosenPi);
    }

    public Planner saveTheme(ThemeChange change) {
        return new SaveTheme(product, change);
    }

    public Planner undo(int historyId) {
        return new Undo(product, OptionalInt.of(historyId));
    }

    public Planner undoLatest() {
        return new Undo(product, OptionalInt.empty());
    }
}
