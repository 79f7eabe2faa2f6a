package jorgex.pi.change;

import java.util.ArrayList;
import java.util.List;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.Printable;
import jorgex.pi.json.JsonDocument;
import jorgex.pi.json.Position;
import jorgex.pi.json.Secrets;
import org.jspecify.annotations.Nullable;

/**
 * Lines of a file, safe to show like a {@link Diff}, also when the file does not parse.
 *
 * @param firstLine the number of the first, from 1
 */
public record Excerpt(
        int firstLine, List<String> lines, @Nullable Mark mark) {
    private static final int BESIDE_A_MARK = 160;

    /** A place in {@link #lines}, which masking has moved from its column in the file. Both count from 0. */
    public record Mark(int row, int offset) {}

    /** The whole file, or null if it has no text to show. */
    public static @Nullable Excerpt of(FileState file, @Nullable Position place) {
        String text = file.text();
        if (text == null) {
            return null;
        }
        String bare = text.startsWith("\uFEFF") ? text.substring(1) : text;
        Secrets.Masked masked = Secrets.mask(bare, place == null ? 0 : offsetOf(place, bare));
        List<String> lines = new ArrayList<>(List.of(masked.text().split("\r?\n", -1)));
        if (lines.size() > 1 && lines.getLast().isEmpty()) {
            lines.removeLast();
        }
        String before = masked.text().substring(0, masked.place());
        int row = (int) before.chars().filter(character -> character == '\n').count();
        // A file that is cut off has its fault past the end, which is shown at the end of the last line.
        int offset = row < lines.size() ? before.length() - before.lastIndexOf('\n') - 1 : Integer.MAX_VALUE;
        row = Math.min(row, lines.size() - 1);
        String marked = lines.get(row);
        lines.replaceAll(Diff::shown);
        if (place == null) {
            return new Excerpt(1, List.copyOf(lines), null);
        }
        int split = Math.min(offset, marked.length());
        int start = Math.max(0, split - BESIDE_A_MARK);
        int end = Math.min(marked.length(), split + BESIDE_A_MARK);
        String lead = (start > 0 ? "… " : "") + Printable.line(marked.substring(start, split));
        lines.set(row, lead + Printable.line(marked.substring(split, end)) + (end < marked.length() ? " …" : ""));
        return new Excerpt(1, List.copyOf(lines), new Mark(row, lead.length()));
    }

    /** A JSON file marked at one of its members, or else at its fault. */
    public static @Nullable Excerpt of(JsonFile file, List<String> member) {
        if (file.document() instanceof JsonDocument document) {
            return of(file.state(), document.positionOf(member));
        }
        return of(file.state(), file.flaw() instanceof Flaw flaw ? flaw.position() : null);
    }

    /** Only the marked line, with this many on either side. */
    public Excerpt aroundMark(int context) {
        if (mark == null) {
            return this;
        }
        int from = Math.max(0, mark.row() - context);
        List<String> near = lines.subList(from, Math.min(lines.size(), mark.row() + context + 1));
        return new Excerpt(firstLine + from, List.copyOf(near), new Mark(mark.row() - from, mark.offset()));
    }

    private static int offsetOf(Position place, String text) {
        int lineStart = 0;
        for (int line = 1; line < place.line(); line++) {
            lineStart = text.indexOf('\n', lineStart) + 1;
        }
        int columns = Math.min(place.column() - 1, text.codePointCount(lineStart, text.length()));
        return text.offsetByCodePoints(lineStart, columns);
    }
}
