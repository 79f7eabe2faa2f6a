package jorgex.pi.json;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Where a text's lines are, so that finding many places costs one pass over it. Rows count from 0. */
public final class Lines {
    private final String text;
    private final int[] starts;

    /** The second halves of the characters that take two, which a column does not count. */
    private final int[] uncounted;

    public Lines(String text) {
        this.text = text;
        IntStream.Builder found = IntStream.builder().add(0);
        for (int feed = text.indexOf('\n'); feed >= 0; feed = text.indexOf('\n', feed + 1)) {
            found.add(feed + 1);
        }
        starts = found.build().toArray();
        uncounted = text.codePointCount(0, text.length()) == text.length()
                ? new int[0]
                : IntStream.range(1, text.length())
                        .filter(at -> Character.isSurrogatePair(text.charAt(at - 1), text.charAt(at)))
                        .toArray();
    }

    /** A final line break starts no line, so an empty text has none. */
    public int count() {
        return starts[starts.length - 1] == text.length() ? starts.length - 1 : starts.length;
    }

    /** After the byte order mark, if there is one. */
    public int startOf(int row) {
        return row == 0 && text.startsWith(Parser.BYTE_ORDER_MARK) ? 1 : starts[row];
    }

    /** Before the line break, of either kind. */
    public int endOf(int row) {
        if (row == starts.length - 1) {
            return text.length();
        }
        int feed = starts[row + 1] - 1;
        return text.startsWith("\r", feed - 1) ? feed - 1 : feed;
    }

    public Position positionOf(int offset) {
        int line = countBelow(starts, offset + 1);
        int start = Math.min(startOf(line - 1), offset);
        return new Position(line, offset - start - (countBelow(uncounted, offset) - countBelow(uncounted, start)) + 1);
    }

    /** A place past the end of its line, or of the text, is taken to be at that end. */
    public int offsetOf(Position place) {
        int row = Math.min(place.line(), starts.length) - 1;
        int columns = Math.min(place.column() - 1, text.codePointCount(startOf(row), endOf(row)));
        return text.offsetByCodePoints(startOf(row), columns);
    }

    static int countBelow(int[] ascending, int limit) {
        int found = Arrays.binarySearch(ascending, limit);
        return found < 0 ? -found - 1 : found;
    }
}
