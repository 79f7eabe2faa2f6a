package jorgex.pi.json;

import java.util.ArrayList;
import java.util.List;

/** A comment in a text that has already parsed. Jackson skips comments without saying where they were. */
record Comment(int start, int end, boolean endsWithLine) {
    /** The range must start outside any string or comment. */
    static List<Comment> within(String text, int from, int to) {
        List<Comment> comments = new ArrayList<>();
        int index = from;
        while (index < to) {
            switch (text.charAt(index)) {
                case '/' -> {
                    comments.add(startingAt(text, index));
                    index = comments.getLast().end;
                }
                case '"' -> index = endOfString(text, index);
                default -> index++;
            }
        }
        return comments;
    }

    static Comment startingAt(String text, int start) {
        if (text.startsWith("/*", start)) {
            return new Comment(start, text.indexOf("*/", start + 2) + 2, false);
        }
        int end = start;
        while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
            end++;
        }
        return new Comment(start, end, true);
    }

    static int endOfString(String text, int quote) {
        int index = quote + 1;
        while (text.charAt(index) != '"') {
            index += text.charAt(index) == '\\' ? 2 : 1;
        }
        return index + 1;
    }
}
