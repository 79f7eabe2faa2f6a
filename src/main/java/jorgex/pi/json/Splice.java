package jorgex.pi.json;

/** One stretch of a text replaced by another. */
public record Splice(int offset, String removed, String inserted) {
    /** The smallest splice that turns one text into the other without cutting a character in two. */
    static Splice between(String before, String after) {
        int shorter = Math.min(before.length(), after.length());
        int start = 0;
        while (start < shorter && before.codePointAt(start) == after.codePointAt(start)) {
            start += Character.charCount(before.codePointAt(start));
        }
        int tail = 0;
        while (start + tail < shorter
                && before.codePointBefore(before.length() - tail) == after.codePointBefore(after.length() - tail)) {
            tail += Character.charCount(before.codePointBefore(before.length() - tail));
        }
        return new Splice(
                start, before.substring(start, before.length() - tail), after.substring(start, after.length() - tail));
    }

    public String applyTo(String text) {
        return text.substring(0, offset) + inserted + text.substring(offset + removed.length());
    }
}
