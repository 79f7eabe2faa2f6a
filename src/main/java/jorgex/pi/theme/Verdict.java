package jorgex.pi.theme;

/** What a release of Pi does with a theme. Where faults differ, the later constant is what happens. */
public enum Verdict {
    LOADS("loads it"),
    CRASHES("accepts it, then crashes"),
    REJECTS("rejects it");

    private final String description;

    Verdict(String description) {
        this.description = description;
    }

    /** Completes "Pi 0.85.1 ...". */
    public String description() {
        return description;
    }

    Verdict or(Verdict other) {
        return compareTo(other) >= 0 ? this : other;
    }
}
