package jorgex.pi.agent;

/** Work that stopped for a reason that the user can mend. */
public final class Refusal extends RuntimeException {
    private final Problem problem;
    private final boolean changed;

    public Refusal(Problem problem, boolean changed) {
        super(problem.message());
        this.problem = problem;
        this.changed = changed;
    }

    public Problem problem() {
        return problem;
    }

    /** Whether any file changed before the work stopped. */
    public boolean changed() {
        return changed;
    }
}
