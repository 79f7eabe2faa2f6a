package jorgex.pi.health.deep;

/** How much a finding matters, most first. */
public enum Severity {
    /** Pi is broken or unprotected. */
    ERROR("Error"),
    /** Pi runs, but not as its files say that it should. */
    WARNING("Warning"),
    /** Another fault is in the way of the check. */
    UNKNOWN("Cannot tell"),
    /** Worth knowing, or a matter of taste. */
    INFO("Note");

    private final String word;

    Severity(String word) {
        this.word = word;
    }

    public String word() {
        return word;
    }
}
