package jorgex.pi.console.review;

import jorgex.pi.change.Planner;
import org.jspecify.annotations.Nullable;

/**
 * Something that a page asks the user to review.
 *
 * @param name a noun that reads well after "Review the" and "Apply the"
 * @param news what has happened once it is applied, as a headline
 */
public record Proposal(
        String name, String news, Planner planner, @Nullable Option option) {
    private static final String UNDO = "undo";

    /** A part of the plan that starts ticked. Unticked, the plan comes from {@code without}. */
    public record Option(String label, String explanation, Planner without) {}

    public Proposal(String name, Planner planner, @Nullable Option option) {
        this(name, "Saved", planner, option);
    }

    public Proposal(String name, Planner planner) {
        this(name, planner, null);
    }

    public static Proposal undo(Planner planner) {
        return new Proposal(UNDO, "Change taken back", planner, null);
    }

    /** The proposal that takes this one back, which for an undo is a redo. */
    Proposal reversedBy(Planner reversal) {
        return isUndo() ? new Proposal("redo", "Change made again", reversal, null) : undo(reversal);
    }

    public boolean isUndo() {
        return name.equals(UNDO);
    }
}
