package jorgex.pi.console.code;

import java.util.ArrayList;
import java.util.List;
import jorgex.pi.change.Diff;
import jorgex.pi.change.Excerpt;
import jorgex.pi.console.look.Tone;
import jorgex.pi.console.parts.Count;
import org.jspecify.annotations.Nullable;

/**
 * A line as it is drawn.
 *
 * @param gutter its numbers and sign, of one length on every line of a view
 * @param fault the offset to point at, or {@link #NO_FAULT}
 */
record CodeLine(String gutter, String text, @Nullable Tone tone, int fault) {
    static final int NO_FAULT = -1;

    private static final String MARK = ">";
    private static final int DEEPEST_INDENT = 16;

    static List<CodeLine> of(Diff diff) {
        List<Diff.Line> all =
                diff.hunks().stream().flatMap(hunk -> hunk.lines().stream()).toList();
        int lastBefore = all.stream().mapToInt(Diff.Line::numberBefore).max().orElse(0);
        int lastAfter = all.stream().mapToInt(Diff.Line::numberAfter).max().orElse(0);
        List<CodeLine> lines = new ArrayList<>();
        for (Diff.Hunk hunk : diff.hunks()) {
            if (!lines.isEmpty()) {
                lines.add(new CodeLine(numbers(0, lastBefore, 0, lastAfter) + " ", "…", Tone.NEUTRAL, NO_FAULT));
            }
            for (Diff.Line line : hunk.lines()) {
                String numbers = numbers(line.numberBefore(), lastBefore, line.numberAfter(), lastAfter);
                lines.add(
                        switch (line.kind()) {
                            case KEPT -> new CodeLine(numbers + " ", line.text(), null, NO_FAULT);
                            case ADDED -> new CodeLine(numbers + "+", line.text(), Tone.SUCCESS, NO_FAULT);
                            case REMOVED -> new CodeLine(numbers + "−", line.text(), Tone.DANGER, NO_FAULT);
                        });
            }
        }
        return lines;
    }

    /** The marked line is drawn in this tone; in that of danger, so is the very character. */
    static List<CodeLine> of(Excerpt excerpt, Tone ofMark) {
        Excerpt.Mark mark = excerpt.mark();
        int last = excerpt.firstLine() + excerpt.lines().size() - 1;
        List<CodeLine> lines = new ArrayList<>();
        for (int row = 0; row < excerpt.lines().size(); row++) {
            String number = column(excerpt.firstLine() + row, last);
            String text = excerpt.lines().get(row);
            lines.add(
                    mark != null && mark.row() == row
                            ? new CodeLine(
                                    number + MARK, text, ofMark, ofMark == Tone.DANGER ? mark.offset() : NO_FAULT)
                            : new CodeLine(number + " ", text, null, NO_FAULT));
        }
        if (excerpt.cut().above() > 0) {
            lines.addFirst(leftOut(excerpt.cut().above(), last));
        }
        if (excerpt.cut().below() > 0) {
            lines.add(leftOut(excerpt.cut().below(), last));
        }
        return lines;
    }

    /** How many characters of the text are drawn as part of the margin, so that a wrapped line keeps its indent. */
    int indent() {
        int length = 0;
        while (length < text.length() && length != fault && " \t".indexOf(text.charAt(length)) >= 0) {
            length++;
        }
        return length < text.length() && length <= DEEPEST_INDENT ? length : 0;
    }

    /** All that stands to the left of every row of this line. */
    String margin() {
        return gutter + text.substring(0, indent()).replace("\t", "    ");
    }

    boolean isMarked() {
        return gutter.endsWith(MARK);
    }

    private static CodeLine leftOut(int count, int last) {
        return new CodeLine(
                column(0, last) + " ", "// " + Count.of(count, "more line") + " in the file", Tone.NEUTRAL, NO_FAULT);
    }

    private static String numbers(int before, int lastBefore, int after, int lastAfter) {
        return column(before, lastBefore) + (lastBefore > 0 && lastAfter > 0 ? " " : "") + column(after, lastAfter);
    }

    /** A side that has no numbers takes no room. */
    private static String column(int number, int last) {
        if (last == 0) {
            return "";
        }
        String digits = number == 0 ? "" : Integer.toString(number);
        return " ".repeat(Math.max(2, Integer.toString(last).length()) - digits.length()) + digits + " ";
    }
}
