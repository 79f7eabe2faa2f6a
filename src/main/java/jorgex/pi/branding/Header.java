package jorgex.pi.branding;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import jorgex.pi.theme.Token;
import jorgex.pi.theme.screen.Line;
import jorgex.pi.theme.screen.Screen;
import jorgex.pi.theme.screen.Style;
import jorgex.pi.theme.screen.Style.Emphasis;
import org.jspecify.annotations.Nullable;

/** The JorgeX header, at any width and any moment of its entrance. */
public record Header(HeaderFacts facts) {
    static final int VALUE_COLUMN = 10;
    static final int WORDMARK_COLUMN = 38;

    private static final Line NAME = Line.of("JorgeX Pi", Style.of(Token.TEXT).with(Emphasis.BOLD));
    private static final Line RESTORE = Line.of("/jorgex:header builtin", Token.CUSTOM_MESSAGE_LABEL);
    private static final Line SEPARATOR = Line.of(" · ", Token.BORDER_ACCENT);

    public enum Layout {
        NARROW(1),
        MEDIUM(40),
        WIDE(100);

        private final int fromWidth;

        Layout(int fromWidth) {
            this.fromWidth = fromWidth;
        }

        public static Layout at(int width) {
            if (width >= WIDE.fromWidth) {
                return WIDE;
            }
            return width >= MEDIUM.fromWidth ? MEDIUM : NARROW;
        }

        public int fromWidth() {
            return fromWidth;
        }

        public boolean moves() {
            return this != NARROW;
        }
    }

    /** The header at rest. */
    public Screen at(int width) {
        return new Screen(width, uncut(Layout.at(width)));
    }

    List<Line> uncut(Layout layout) {
        return switch (layout) {
            case NARROW -> narrow();
            case MEDIUM -> medium();
            case WIDE -> wide();
        };
    }

    /** The header when so much of its {@link Reveal} has passed. */
    public Screen at(int width, Duration elapsed) {
        return Layout.at(width).moves() ? Reveal.frame(at(width), elapsed) : at(width);
    }

    private List<Line> narrow() {
        List<Line> lines = new ArrayList<>(Eye.compact().lines());
        lines.add(separated(NAME, muted("Pi " + known(facts.piVersion()))));
        return lines;
    }

    private List<Line> medium() {
        List<Line> lines = new ArrayList<>(Eye.compact().lines());
        lines.addAll(List.of(
                Line.EMPTY,
                NAME,
                row("Pi", muted(known(facts.piVersion()))),
                row("Package", muted(known(facts.packageVersion()))),
                row("Agents", muted(facts.agents() == null ? known(null) : facts.agents() + " runnable")),
                row("Skills", muted(facts.skills() == null ? known(null) : facts.skills() + " packaged")),
                row("Workspace", muted(facts.workspace())),
                row("Status", status()),
                row("Restore", RESTORE)));
        return lines;
    }

    private List<Line> wide() {
        List<Line> eye = Eye.large().lines();
        List<Line> lines = new ArrayList<>();
        for (int row = 0; row < eye.size(); row++) {
            Line beside = row < Wordmark.ROWS.size() ? Line.of(Wordmark.ROWS.get(row), Token.TEXT) : NAME;
            lines.add(eye.get(row).paddedTo(WORDMARK_COLUMN).plus(beside));
        }
        lines.add(Line.EMPTY);
        lines.add(separated(
                muted("Pi " + known(facts.piVersion())),
                muted("package " + known(facts.packageVersion())),
                counted(facts.agents(), "runnable agent"),
                counted(facts.skills(), "packaged skill")));
        // The status leads, so that a long workspace name cannot push it off the line.
        lines.add(separated(status(), muted("workspace " + facts.workspace()), RESTORE));
        return lines;
    }

    private Line status() {
        return switch (facts.status()) {
            case REGISTERED -> Line.of("package registered", Token.SUCCESS);
            case NOT_INSTALLED -> Line.of("registered, but not installed", Token.WARNING);
            case NOT_REGISTERED -> Line.of("package not registered", Token.WARNING);
            case UNKNOWN -> Line.of("package state unknown", Token.WARNING);
        };
    }

    private static Line row(String label, Line value) {
        return Line.of(label, Token.BORDER_ACCENT).paddedTo(VALUE_COLUMN).plus(value);
    }

    private static Line separated(Line first, Line... others) {
        Line line = first;
        for (Line other : others) {
            line = line.plus(SEPARATOR).plus(other);
        }
        return line;
    }

    private static Line counted(@Nullable Integer count, String noun) {
        return muted(count == null ? noun + "s unknown" : count + " " + noun + (count == 1 ? "" : "s"));
    }

    private static String known(@Nullable String value) {
        return Objects.requireNonNullElse(value, "unknown");
    }

    private static Line muted(String text) {
        return Line.of(text, Token.MUTED);
    }
}
