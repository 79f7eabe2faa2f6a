package jorgex.pi.agent;

/** How long work tells where it is, and learns that it should stop. */
public interface Progress {
    Progress NONE = (_, _) -> {};

    /** The share runs from 0 to 1. */
    void report(String doing, double share);

    default boolean isCancelled() {
        return false;
    }

    default void stopIfCancelled() {
        if (isCancelled()) {
            throw new Problem("CANCELLED", "You cancelled it.", "Start it again when you like.").refusal();
        }
    }
}
