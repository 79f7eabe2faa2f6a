package jorgex.pi.console.appearance.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import jorgex.pi.theme.Token;
import jorgex.pi.theme.screen.Glyph;
import jorgex.pi.theme.screen.Line;
import jorgex.pi.theme.screen.Screen;
import jorgex.pi.theme.screen.Span;
import jorgex.pi.theme.screen.Style;
import org.jspecify.annotations.Nullable;

/** What can be pointed at: text in one style, or a gap in a panel. It covers {@code from} up to {@code to}. */
public record Run(int row, int from, int to, String text, Style style) {
    /** In reading order. A gap on the terminal's own background is nothing. */
    static List<Run> allOf(Screen screen) {
        List<Run> runs = new ArrayList<>();
        for (int row = 0; row < screen.lines().size(); row++) {
            int column = 0;
            for (Span span : screen.lines().get(row).spans()) {
                Line alone = new Line(List.of(span));
                List<Glyph> inked = alone.glyphs().stream()
                        .filter(glyph -> !glyph.isSpace())
                        .toList();
                int end = column + alone.width();
                int first = inked.isEmpty() ? end : column + inked.getFirst().column();
                int last = inked.isEmpty()
                        ? end
                        : column + inked.getLast().column() + inked.getLast().width();
                runs.add(new Run(row, column, first, "", span.style()));
                runs.add(new Run(row, first, last, span.text().strip(), span.style()));
                runs.add(new Run(row, last, end, "", span.style()));
                column = end;
            }
        }
        runs.removeIf(run -> run.from == run.to || (run.isGap() && run.style.background() == null));
        return runs;
    }

    public boolean isGap() {
        return text.isEmpty();
    }

    /** Null is the terminal's own text colour. */
    public @Nullable Token token() {
        return isGap() ? style.background() : style.foreground();
    }

    boolean shows(Token wanted) {
        return Objects.equals(token(), wanted);
    }

    boolean covers(int atRow, int column) {
        return row == atRow && from <= column && column < to;
    }
}
