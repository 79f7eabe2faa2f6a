package jorgex.pi.lifecycle;

import jorgex.pi.agent.FileState;
import org.jspecify.annotations.Nullable;

/** The ownership rule: a thing is ours only while a receipt claims it and it is still what we wrote. */
public enum Standing {
    OURS,
    /** We wrote it, and the user has changed it since. */
    CHANGED,
    /** We wrote it, and the user has deleted it since. */
    DELETED,
    /** The user's own, even if it equals our default. */
    YOURS,
    ABSENT;

    static Standing of(boolean claimed, boolean present, boolean asWeWroteIt) {
        if (!present) {
            return claimed ? DELETED : ABSENT;
        }
        if (!claimed) {
            return YOURS;
        }
        return asWeWroteIt ? OURS : CHANGED;
    }

    /** A whole file is known by its hash. A link is never ours, whatever it leads to. */
    static Standing of(FileState file, @Nullable String claimedSha256) {
        boolean claimed = claimedSha256 != null;
        boolean unchanged =
                claimed && file.isPresent() && !file.isLinked() && file.sha256().equals(claimedSha256);
        return of(claimed, !file.isAbsent() || file.isLinked(), unchanged);
    }

    public boolean isClaimed() {
        return this == OURS || isLapsed();
    }

    /** Whether the receipt still makes a claim that the user has overruled. */
    public boolean isLapsed() {
        return this == CHANGED || this == DELETED;
    }

    /** The sentence for giving up a lapsed claim. */
    String release(String label) {
        return "Stop managing " + label + ", which you " + (this == DELETED ? "deleted" : "changed");
    }
}
