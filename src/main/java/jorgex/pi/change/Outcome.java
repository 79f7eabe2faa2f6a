package jorgex.pi.change;

/**
 * The plan that was applied in the end.
 *
 * @param historyId the entry by which it can be undone, or 0 if it changed nothing itself
 */
public record Outcome(Plan plan, boolean changed, int historyId) {}
