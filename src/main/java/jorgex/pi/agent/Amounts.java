package jorgex.pi.agent;

import java.util.Locale;

/** Large numbers for people. */
public final class Amounts {
    private Amounts() {}

    public static String ofBytes(long bytes) {
        return scaled(bytes, 1024, " B", " KiB", " MiB", " GiB");
    }

    public static String ofTokens(long tokens) {
        return scaled(tokens, 1000, "", "k", "M", "B");
    }

    public static String ofDollars(double dollars) {
        return String.format(Locale.ROOT, "$%,.2f", dollars);
    }

    private static String scaled(long amount, int step, String... units) {
        double value = (double) amount;
        int unit = 0;
        // What would be rounded up to a whole step belongs to the next unit.
        for (; value >= step - 0.05 && unit < units.length - 1; unit++) {
            value /= step;
        }
        return String.format(Locale.ROOT, unit == 0 ? "%.0f%s" : "%.1f%s", value, units[unit]);
    }
}
