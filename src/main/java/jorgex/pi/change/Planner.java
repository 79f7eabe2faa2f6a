package jorgex.pi.change;

/** Decides what a command would do, from nothing but the snapshot and history that its draft holds. */
@FunctionalInterface
public interface Planner {
    /** Throws a {@link jorgex.pi.agent.Refusal} if the files do not allow the command. */
    Plan plan(Draft draft);
}
