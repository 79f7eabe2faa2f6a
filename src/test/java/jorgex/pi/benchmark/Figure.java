package jorgex.pi.benchmark;

import java.util.Locale;

/** A measured value and the most that it may be. */
record Figure(String name, double value, double limit, String unit, String detail) {
    static Figure ratio(String name, double milliseconds, double yardstick, double limit) {
        String detail = String.format(Locale.ROOT, "%.1f ms against %.1f ms", milliseconds, yardstick);
        return new Figure(name, milliseconds / yardstick, limit, "x", detail);
    }

    boolean met() {
        return value <= limit;
    }

    String row() {
        return String.format(
                Locale.ROOT,
                "  %-22s %6.2f %-3s  target %5.1f %-3s  %-4s  %s",
                name,
                value,
                unit,
                limit,
                unit,
                met() ? "ok" : "MISS",
                detail);
    }
}
