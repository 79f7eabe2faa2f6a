package jorgex.pi.benchmark;

import java.util.Locale;

/** A measured value and the most that it may be. */
record Figure(String name, double value, double limit, String unit, String detail) {
    static Figure ratio(String name, double milliseconds, double yardstick, double limit) {
        String detail = String.format(Locale.ROOT, "%.1f ms against %.1f ms", milliseconds, yardstick);
        return new Figure(name, milliseconds / yardstick, limit, "x", detail);
    }

    static Figure untargeted(String name, double milliseconds) {
        return new Figure(name, milliseconds, Double.POSITIVE_INFINITY, "ms", "");
    }

    boolean met() {
        return value <= limit;
    }

    String row() {
        String measured = String.format(Locale.ROOT, "  %-32s %7.2f %-3s", name, value, unit);
        return Double.isInfinite(limit)
                ? measured
                : String.format(
                        Locale.ROOT,
                        "%s  target %5.1f %-3s  %-4s  %s",
                        measured,
                        limit,
                        unit,
                        met() ? "ok" : "MISS",
                        detail);
    }
}
