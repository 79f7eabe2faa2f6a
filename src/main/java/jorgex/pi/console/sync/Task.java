package jorgex.pi.console.sync;

import jorgex.pi.console.review.Proposal;
import jorgex.pi.lifecycle.Lifecycle;

/** What can be chosen on this page. */
public enum Task {
    SYNC("Sync", "Fill in the absent JorgeX defaults. Your own values stay."),
    UPGRADE("Upgrade", "Update the permission policy, unless you have edited it."),
    CLEANUP("Cleanup", "Take out what a sync put in. Your later changes stay.");

    final String title;
    final String purpose;

    Task(String title, String purpose) {
        this.title = title;
        this.purpose = purpose;
    }

    Proposal proposal(Lifecycle lifecycle) {
        return switch (this) {
            case SYNC ->
                new Proposal(
                        "sync",
                        "Sync applied",
                        lifecycle.sync(false),
                        new Proposal.Option(
                                "Include the model defaults",
                                "Untick to keep the model that Pi uses now.",
                                lifecycle.sync(true)));
            case UPGRADE -> new Proposal("upgrade", "Upgrade applied", lifecycle.upgrade(), null);
            case CLEANUP -> new Proposal("cleanup", "Cleaned up", lifecycle.cleanup(), null);
        };
    }
}
