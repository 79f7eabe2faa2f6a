package jorgex.pi.theme.screen;

import java.util.ArrayList;
import java.util.List;
import jorgex.pi.theme.Token;

/** Lays out a conversation with Pi's margins, padding and rules. */
final class ConversationLayout {
    private static final Line MARGIN = Line.plain(" ");
    private static final int FOOTER_GAP = 2;

    private final int width;
    private final int innerWidth;
    private final List<Line> lines = new ArrayList<>();

    ConversationLayout(int width) {
        this.width = width;
        this.innerWidth = Math.max(1, width - 2);
    }

    ConversationLayout gap() {
        lines.add(Line.EMPTY);
        return this;
    }

    /** From edge to edge. */
    ConversationLayout flush(Line line) {
        lines.addAll(line.wrap(width));
        return this;
    }

    /** With a cell of margin on each side. */
    ConversationLayout text(Line... paragraphs) {
        for (Line paragraph : paragraphs) {
            paragraph.wrap(innerWidth).forEach(row -> lines.add(MARGIN.plus(row)));
        }
        return this;
    }

    /** A list item, whose later rows line up with its first. */
    ConversationLayout item(Line marker, Line body) {
        return hanging(marker, Line.EMPTY.paddedTo(marker.width()), body);
    }

    ConversationLayout quote(Line body) {
        Line bar = Line.of("│ ", Token.MD_QUOTE_BORDER);
        return hanging(bar, bar, body);
    }

    /** Markdown's rule, which stops at 80 cells. */
    ConversationLayout divider() {
        return text(Line.of("─".repeat(Math.min(innerWidth, 80)), Token.MD_HR));
    }

    ConversationLayout rule(Token token) {
        return rule("", token);
    }

    ConversationLayout rule(String start, Token token) {
        lines.add(Line.of(start + "─".repeat(width), token));
        return this;
    }

    /** After a gap, a panel as wide as the screen with a cell of padding all round. */
    ConversationLayout panel(Token background, Line... paragraphs) {
        int top = gap().lines.size();
        gap().text(paragraphs).gap();
        lines.subList(top, lines.size()).replaceAll(row -> row.paddedTo(width).on(background));
        return this;
    }

    /** One row at each edge. Where they meet, the right one gives way. */
    ConversationLayout ends(String left, String right, Token token) {
        Line start = Line.of(left + " ".repeat(FOOTER_GAP), token);
        Line end = Line.of(right, token);
        lines.add(start.paddedTo(width - end.width()).plus(end));
        return this;
    }

    Screen screen() {
        return new Screen(width, lines);
    }

    private ConversationLayout hanging(Line first, Line later, Line body) {
        Line prefix = first;
        for (Line row : body.wrap(Math.max(1, innerWidth - first.width()))) {
            lines.add(MARGIN.plus(prefix).plus(row));
            prefix = later;
        }
        return this;
    }
}
