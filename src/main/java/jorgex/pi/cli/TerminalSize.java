package jorgex.pi.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The cells that standard output has to draw in. */
record TerminalSize(int columns, int rows) {
    private static final Pattern ROWS_AND_COLUMNS = Pattern.compile("([1-9]\\d{0,4}) ([1-9]\\d{0,4})\\s*");

    /** Where there is no terminal to ask, COLUMNS stands in, and then the classic 80 by 24. */
    static TerminalSize of(Context context) {
        Matcher size = ROWS_AND_COLUMNS.matcher(context.streams().outIsTerminal() ? askTheTerminal() : "");
        if (size.matches()) {
            return new TerminalSize(Integer.parseInt(size.group(2)), Integer.parseInt(size.group(1)));
        }
        String columns = context.home().environment().get("COLUMNS");
        return new TerminalSize(columns.matches("[1-9]\\d{0,4}") ? Integer.parseInt(columns) : 80, 24);
    }

    /** Java has no call for this. */
    private static String askTheTerminal() {
        ProcessBuilder stty = new ProcessBuilder("stty", "size")
                .redirectInput(new File("/dev/tty"))
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        try {
            return new String(stty.start().getInputStream().readAllBytes(), UTF_8);
        } catch (IOException _) {
            return "";
        }
    }
}
