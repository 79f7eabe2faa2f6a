package jorgex.pi.theme.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jorgex.pi.theme.Token;
import org.jline.utils.WCWidth;

/** One row of a screen. Widths are in cells. Neighbouring spans differ in style, and none is empty. */
public record Line(List<Span> spans) {
    public static final Line EMPTY = new Line(List.of());

    private static final Pattern GRAPHEME = Pattern.compile("\\X");

    public Line {
        spans = merged(spans);
    }

    public static Line of(String text, Style style) {
        return new Line(List.of(new Span(text, style)));
    }

    public static Line of(String text, Token foreground) {
        return of(text, Style.of(foreground));
    }

    public static Line plain(String text) {
        return of(text, Style.PLAIN);
    }

    public String text() {
        return spans.stream().map(Span::text).collect(Collectors.joining());
    }

    /** What to paint in which cell. A character that takes no cell, such as a stray accent, is left out. */
    public List<Glyph> glyphs() {
        List<Glyph> glyphs = new ArrayList<>();
        int column = 0;
        for (Span span : spans) {
            for (Matcher grapheme = GRAPHEME.matcher(span.text()); grapheme.find(); ) {
                int width = WCWidth.wcwidthForGraphemeCluster(grapheme.group(), 0);
                if (width > 0) {
                    glyphs.add(new Glyph(grapheme.group(), column, width, span.style()));
                    column += width;
                }
            }
        }
        return glyphs;
    }

    public int width() {
        List<Glyph> glyphs = glyphs();
        return glyphs.isEmpty() ? 0 : glyphs.getLast().end();
    }

    public Line plus(Line more) {
        return new Line(Stream.concat(spans.stream(), more.spans.stream()).toList());
    }

    public Line plus(String text, Token foreground) {
        return plus(of(text, foreground));
    }

    public Line plus(String text, Style style) {
        return plus(of(text, style));
    }

    public Line paddedTo(int width) {
        return plus(plain(" ".repeat(Math.max(0, width - width()))));
    }

    public Line on(Token background) {
        return new Line(spans.stream()
                .map(span -> new Span(span.text(), span.style().on(background)))
                .toList());
    }

    /** As much as fits, with no ellipsis. A wide character is kept or lost whole. */
    public Line cut(int width) {
        return joining(
                glyphs().stream().takeWhile(glyph -> glyph.end() <= width).toList());
    }

    /** Breaks at spaces, and inside a word only if it is longer than a row. There is always at least one row. */
    public List<Line> wrap(int width) {
        List<Glyph> glyphs = glyphs();
        List<Line> rows = new ArrayList<>();
        int start = 0;
        while (start < glyphs.size()) {
            int end = endOfRow(glyphs, start, width);
            rows.add(joining(glyphs.subList(start, end)).cut(width));
            start = end;
            while (start < glyphs.size() && glyphs.get(start).isSpace()) {
                start++;
            }
        }
        return rows.isEmpty() ? List.of(EMPTY) : rows;
    }

    private static int endOfRow(List<Glyph> glyphs, int start, int width) {
        int left = glyphs.get(start).column();
        int afterWord = start;
        for (int next = start + 1; next < glyphs.size(); next++) {
            if (glyphs.get(next).isSpace() && !glyphs.get(next - 1).isSpace()) {
                afterWord = next;
            }
            if (glyphs.get(next).end() - left > width) {
                return afterWord > start ? afterWord : next;
            }
        }
        return glyphs.size();
    }

    private static Line joining(List<Glyph> glyphs) {
        return new Line(glyphs.stream()
                .map(glyph -> new Span(glyph.text(), glyph.style()))
                .toList());
    }

    private static List<Span> merged(List<Span> spans) {
        List<Span> runs = new ArrayList<>();
        StringBuilder run = new StringBuilder();
        Style style = Style.PLAIN;
        for (Span span : spans) {
            if (!span.text().isEmpty() && !span.style().equals(style)) {
                runs.add(new Span(run.toString(), style));
                run.setLength(0);
                style = span.style();
            }
            run.append(span.text());
        }
        runs.add(new Span(run.toString(), style));
        runs.removeIf(span -> span.text().isEmpty());
        return List.copyOf(runs);
    }
}
