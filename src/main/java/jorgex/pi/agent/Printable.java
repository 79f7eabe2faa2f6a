package jorgex.pi.agent;

import java.util.HexFormat;

/** Keeps a user's text from steering a terminal or reordering a line. */
public final class Printable {
    private Printable() {}

    /** One line with its control characters, tabs aside, written as JSON escapes. */
    public static String line(String text) {
        StringBuilder safe = new StringBuilder();
        int copied = 0;
        for (int index = 0; index < text.length(); index++) {
            char character = text.charAt(index);
            if ((Character.isISOControl(character) && character != '\t') || reorders(character)) {
                safe.append(text, copied, index)
                        .append("\\u")
                        .append(HexFormat.of().toHexDigits(character));
                copied = index + 1;
            }
        }
        return copied == 0 ? text : safe.append(text, copied, text.length()).toString();
    }

    private static boolean reorders(char character) {
        boolean isDirectionMark = character == 0x061C || character == 0x200E || character == 0x200F;
        return isDirectionMark
                || (character >= 0x2028 && character <= 0x202E)
                || (character >= 0x2066 && character <= 0x2069);
    }
}
