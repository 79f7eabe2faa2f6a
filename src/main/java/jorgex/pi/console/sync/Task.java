package jorgex.pi.console.sync;

import java.nio.file.Path;
import jorgex.pi.agent.Product;
import jorgex.pi.change.Planner;
import jorgex.pi.console.review.Proposal;
import jorgex.pi.lifecycle.Lifecycle;
import org.jspecify.annotations.Nullable;

/** What can be chosen on this page. */
public enum Task {
    SYNC("Sync", "Fill in the absent JorgeX defaults. Your own values stay."),
    INSTALL("Install", "Add the header, guard, agents and skills, and sync."),
    UPGRADE("Upgrade", "Update the permission policy, unless you have edited it."),
    CLEANUP("Cleanup", "Take out what a sync put in. Your later changes stay."),
    UNINSTALL("Uninstall", "Take out what an install put in. Your later changes stay.");

    final String title;
    final String purpose;

    Task(String title, String purpose) {
        this.title = title;
        this.purpose = purpose;
    }

    /** The location is where the user said that Pi is. */
    Proposal proposal(Product product, @Nullable Path piLocation) {
        Lifecycle lifecycle = new Lifecycle(product);
        return switch (this) {
            case SYNC ->
                new Proposal("sync", "Sync applied", lifecycle.sync(false), modelDefaults(lifecycle.sync(true)));
            case INSTALL ->
                new Proposal(
                        "install",
                        "JorgeX is installed",
                        lifecycle.install(piLocation, false, false),
                        modelDefaults(lifecycle.install(piLocation, true, false)));
            case UPGRADE -> new Proposal("upgrade", "Upgrade applied", lifecycle.upgrade(), null);
            case CLEANUP -> new Proposal("cleanup", "Cleaned up", lifecycle.cleanup(), null);
            case UNINSTALL -> new Proposal("uninstall", "JorgeX is uninstalled", lifecycle.uninstall(), null);
        };
    }

    private static Proposal.Option modelDefaults(Planner without) {
        return new Proposal.Option("Include the model defaults", "Untick to keep the model that Pi uses now.", without);
    }
}
