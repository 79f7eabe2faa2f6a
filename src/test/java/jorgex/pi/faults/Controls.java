package jorgex.pi.faults;

import java.util.regex.Pattern;

/** The characters that steer a terminal, break a line or reorder it. */
public final class Controls {
    /** A colour, a window title, a C1 sequence, a rub-out, line breaks, and an override, an isolate and a mark. */
    public static final String SAMPLE = "\033[31m\033]0;t\007\u009B2J\177\t\r\n\u2028\u202E\u2067\u200Fz";

    public static final Pattern ANY =
            Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u061C\\u200E\\u200F\\u202A-\\u202E\\u2066-\\u2069]");

    private Controls() {}
}
