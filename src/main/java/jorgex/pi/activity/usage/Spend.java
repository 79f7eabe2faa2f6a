package jorgex.pi.activity.usage;

/** What some sessions took. */
public record Spend(long sessions, long tokens, double cost, long bytes) {
    public static final Spend NONE = new Spend(0, 0, 0, 0);

    public Spend plus(Spend more) {
        return new Spend(sessions + more.sessions, tokens + more.tokens, cost + more.cost, bytes + more.bytes);
    }

    /** Without the noise that adding leaves in the last places. */
    public double roundedCost() {
        return Math.rint(cost * 1e6) / 1e6;
    }
}
