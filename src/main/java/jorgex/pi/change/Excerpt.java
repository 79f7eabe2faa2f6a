package jorgex.pi.change;

import java.util.ArrayList;
import java.util.List;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.Printable;
import jorgex.pi.json.JsonDocument;
import jorgex.pi.json.Lines;
import jorgex.pi.json.MaskedText;
import jorgex.pi.json.Position;
import org.jspecify.annotations.Nullable;

/**
 * Lines of a file, safe to show like a {@link Diff}, also when the file does not parse.
 *
 * @param firstLine the number of the first, from 1
 * @param cut the lines that are missing from what was meant to be the whole file
 */
public record Excerpt(
        int firstLine, List<String> lines, @Nullable Mark mark, Cut cut) {
    /** A file can have a million. */
    private static final int MOST_LINES = 300;

    private static final int LONGEST_LINE = 400;
    private static final int BESIDE_A_MARK = 160;

    /** A place in {@link #lines}, which masking has moved from its column in the file. Both count from 0. */
    public record Mark(int row, int offset) {}

    public record Cut(int above, int below) {}

    /** The whole file or, of a long one, the part around the place. Null if it has no text to show. */
    public static @Nullable Excerpt of(FileState file, @Nullable Position place) {
        if (!(file.masked() instanceof MaskedText text)) {
            return null;
        }
        int total = rowsOf(text);
        int from =
                Math.clamp(place == null ? 0 : place.line() - 1 - MOST_LINES / 2, 0, Math.max(0, total - MOST_LINES));
        int to = Math.min(total, from + MOST_LINES);
        return between(text, from, to, place, new Cut(from, total - to));
    }

    /** A JSON file marked at one of its members, or else at its fault. */
    public static @Nullable Excerpt of(JsonFile file, List<String> member) {
        if (file.document() instanceof JsonDocument document) {
            return of(file.state(), document.positionOf(member));
        }
        return of(file.state(), file.flaw() instanceof Flaw flaw ? flaw.position() : null);
    }

    /** Only the line of the place, with this many on either side. */
    public static @Nullable Excerpt around(FileState file, Position place, int context) {
        if (!(file.masked() instanceof MaskedText text)) {
            return null;
        }
        int row = Math.min(place.line(), rowsOf(text)) - 1;
        return between(
                text, Math.max(0, row - context), Math.min(rowsOf(text), row + context + 1), place, new Cut(0, 0));
    }

    private static Excerpt between(MaskedText text, int from, int to, @Nullable Position place, Cut cut) {
        Lines all = text.lines();
        List<String> lines = new ArrayList<>();
        Mark mark = null;
        for (int row = from; row < to; row++) {
            int start = all.startOf(row);
            int end = all.endOf(row);
            // A file that is cut off has its fault past the end, which is shown at the end of the last line.
            if (place != null && row == Math.min(place.line(), rowsOf(text)) - 1) {
                int split = Math.clamp(text.visiblePlaceOf(all.offsetOf(place)), start, end);
                int near = Math.max(start, split - BESIDE_A_MARK);
                String lead = (near > start ? "… " : "") + Printable.line(text.between(near, split));
                mark = new Mark(row - from, lead.length());
                lines.add(lead + shortened(text, split, end, BESIDE_A_MARK));
            } else {
                lines.add(shortened(text, start, end, LONGEST_LINE));
            }
        }
        return new Excerpt(from + 1, List.copyOf(lines), mark, cut);
    }

    private static String shortened(MaskedText text, int start, int end, int most) {
        return Printable.line(text.between(start, Math.min(end, start + most))) + (end > start + most ? " …" : "");
    }

    /** An empty file is shown as one empty line. */
    private static int rowsOf(MaskedText text) {
        return Math.max(1, text.lines().count());
    }
}
