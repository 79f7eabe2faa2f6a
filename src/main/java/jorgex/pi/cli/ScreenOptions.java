package jorgex.pi.cli;

import jorgex.pi.agent.Environment;
import jorgex.pi.theme.screen.Ansi.Depth;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** A mixin for the commands that draw a screen. */
final class ScreenOptions {
    private static final int MAX_WIDTH = 1000;

    @Option(
            names = "--width",
            paramLabel = "N",
            converter = Width.class,
            description = "Columns, from 1 to " + MAX_WIDTH + ". Default: the terminal's.")
    @Nullable
    Integer width;

    @Option(names = "--256-colours", description = "Draw as on a terminal without true colour.")
    boolean approximate;

    int widthIn(TerminalSize terminal) {
        return width == null ? Math.min(terminal.columns(), MAX_WIDTH) : width;
    }

    Depth depth(Context context) {
        Environment environment = context.home().environment();
        String term = environment.get("TERM");
        if (!context.streams().outIsTerminal() || term.equals("dumb")) {
            return Depth.PLAIN;
        }
        if (!environment.get("NO_COLOR").isEmpty()) {
            return Depth.MONOCHROME;
        }
        boolean hasTrueColour = environment.get("COLORTERM").matches("(?i)truecolor|24bit") || term.endsWith("-direct");
        return hasTrueColour && !approximate ? Depth.TRUE_COLOUR : Depth.INDEXED;
    }

    static final class Width implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String value) {
            int columns = value.matches("\\d{1,4}") ? Integer.parseInt(value) : 0;
            if (columns < 1 || columns > MAX_WIDTH) {
                throw new TypeConversionException("give a whole number from 1 to " + MAX_WIDTH);
            }
            return columns;
        }
    }
}
