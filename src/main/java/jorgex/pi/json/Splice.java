package jorgex.pi.json;

import java.util.ArrayList;
import java.util.List;

/** One stretch of a text replaced by another. */
public record Splice(int offset, String removed, String inserted) {
    /**
     * The splices, from the last to the first, that turn one JSON text into another with the same comments. None
     * reaches across a comment, since history keeps splices and a comment may hold a key.
     */
    static List<Splice> aroundComments(String before, String after) {
        List<Comment> old = Comment.within(before, 0, before.length());
        List<Comment> kept = Comment.within(after, 0, after.length());
        if (old.size() != kept.size()) {
            throw new IllegalArgumentException("The edit adds or removes a comment.");
        }
        List<Splice> splices = new ArrayList<>();
        for (int stretch = old.size(); stretch >= 0; stretch--) {
            int start = stretch == 0 ? 0 : old.get(stretch - 1).end();
            String was = stretchOf(before, old, stretch);
            String is = stretchOf(after, kept, stretch);
            if (!was.equals(is)) {
                splices.add(between(start, was, is));
            }
        }
        return splices;
    }

    /** What lies before one comment, and after the one before it. */
    private static String stretchOf(String text, List<Comment> comments, int index) {
        return text.substring(
                index == 0 ? 0 : comments.get(index - 1).end(),
                index == comments.size() ? text.length() : comments.get(index).start());
    }

    /** The smallest splice that turns one stretch into the other without cutting a character in two. */
    private static Splice between(int offset, String before, String after) {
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
                offset + start,
                before.substring(start, before.length() - tail),
                after.substring(start, after.length() - tail));
    }

    public String applyTo(String text) {
        return text.substring(0, offset) + inserted + text.substring(offset + removed.length());
    }
}
