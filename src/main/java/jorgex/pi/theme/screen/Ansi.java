package jorgex.pi.theme.screen;

import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;
import jorgex.pi.theme.Colour;
import jorgex.pi.theme.Rgb;
import jorgex.pi.theme.Token;
import jorgex.pi.theme.screen.Style.Emphasis;
import org.jspecify.annotations.Nullable;

/** Paints lines for a terminal in a theme's colours. Every line leaves the terminal in its plain state. */
public record Ansi(Function<Token, Colour> colours, Depth depth) {
    private static final int FOREGROUND = 38;
    private static final int BACKGROUND = 48;

    public enum Depth {
        TRUE_COLOUR,
        /** The 256 numbered colours, chosen as Pi chooses them. */
        INDEXED,
        /** Bold, italic, underline and inverse, but no colour. */
        MONOCHROME,
        /** No escape sequence at all. */
        PLAIN
    }

    /** Each row ends in a line feed. */
    public String paint(Screen screen) {
        return screen.lines().stream().map(line -> paint(line) + "\n").collect(Collectors.joining());
    }

    public String paint(Line line) {
        return depth == Depth.PLAIN
                ? line.text().stripTrailing()
                : line.spans().stream().map(this::paint).collect(Collectors.joining());
    }

    private String paint(Span span) {
        StringJoiner codes = new StringJoiner(";");
        span.style().emphases().stream().sorted().map(Ansi::code).forEach(codes::add);
        addColour(codes, FOREGROUND, span.style().foreground());
        addColour(codes, BACKGROUND, span.style().background());
        return codes.length() == 0 ? span.text() : "\033[" + codes + "m" + span.text() + "\033[0m";
    }

    private void addColour(StringJoiner codes, int layer, @Nullable Token token) {
        Colour colour = token == null || depth == Depth.MONOCHROME ? Colour.DEFAULT : colours.apply(token);
        if (depth == Depth.INDEXED && colour instanceof Rgb exact) {
            colour = exact.approximated();
        }
        if (colour instanceof Rgb(int red, int green, int blue)) {
            codes.add(layer + ";2;" + red + ";" + green + ";" + blue);
        } else if (colour instanceof Colour.Indexed(int index)) {
            codes.add(layer + ";5;" + index);
        }
    }

    private static String code(Emphasis emphasis) {
        return switch (emphasis) {
            case BOLD -> "1";
            case ITALIC -> "3";
            case UNDERLINE -> "4";
            case INVERSE -> "7";
        };
    }
}
