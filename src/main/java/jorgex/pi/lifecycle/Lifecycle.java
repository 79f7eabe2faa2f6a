package jorgex.pi.lifecycle;

import java.nio.file.Path;
import java.util.OptionalInt;
import jorgex.pi.agent.Product;
import jorgex.pi.change.Planner;
import jorgex.pi.host.PiSearch;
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

    /** Pi is the one that the user pointed to, or else the first found. See {@link Install} for the rest. */
    public Planner install(@Nullable Path chosenPi, boolean keepModel, boolean assumesFetched) {
        return draft -> new Install(
                        product, PiSearch.of(draft.snapshot(), chosenPi).install(), keepModel, false, assumesFetched)
                .plan(draft);
    }

    public Planner uninstall() {
        return new Uninstall(product);
    }

    /** One name or {@code light/dark}. It must load in the Pi that the user pointed to, or else in the first found. */
    public Planner useTheme(String setting, @Nullable Path chosenPi) {
        return new UseTheme(product, setting, chosenPi);
    }

    public Planner saveTheme(ThemeChange change) {
        return new SaveTheme(product, change);
    }

    /** An earlier theme returns only if it loads in the Pi that the user pointed to, or else in the first found. */
    public Planner undo(int historyId, @Nullable Path chosenPi) {
        return new Undo(product, OptionalInt.of(historyId), chosenPi);
    }

    public Planner undoLatest(@Nullable Path chosenPi) {
        return new Undo(product, OptionalInt.empty(), chosenPi);
    }
}
