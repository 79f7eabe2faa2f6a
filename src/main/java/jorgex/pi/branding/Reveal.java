package jorgex.pi.branding;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import jorgex.pi.agent.Environment;
import jorgex.pi.theme.screen.Line;
import jorgex.pi.theme.screen.Screen;

/** The header's one entrance: from left to right, each row a little after the one above. */
public final class Reveal {
    public static final Duration DURATION = Duration.ofMillis(800);
    public static final Duration FRAME = Duration.ofMillis(40);
    public static final String VARIABLE = "JORGEX_PI_MOTION";

    private Reveal() {}

    /** Whether motion is wanted in a terminal. */
    public static boolean isWanted(Environment environment) {
        return switch (environment.get(VARIABLE)) {
            case "reduce" -> false;
            case "full" -> true;
            default ->
                environment.get("CI").isEmpty() && !environment.get("TERM").equals("dumb");
        };
    }

    /** How much of a row's width shows as {@code progress} goes from 0 to 1; negative until its turn. */
    public static double shareShown(int row, int rows, double progress) {
        double wait = waitOf(row, rows);
        return (progress - wait) / (1 - wait);
    }

    static double waitOf(int row, int rows) {
        return row / (4.0 * rows);
    }

    /** Every frame has all the rows, so nothing below the header moves. */
    static Screen frame(Screen whole, Duration elapsed) {
        if (elapsed.compareTo(DURATION) >= 0) {
            return whole;
        }
        double progress = (double) elapsed.toMillis() / DURATION.toMillis();
        int rows = whole.lines().size();
        List<Line> lines = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            Line line = whole.lines().get(row);
            lines.add(line.cut((int) Math.ceil(line.width() * shareShown(row, rows, progress))));
        }
        return new Screen(whole.width(), lines);
    }
}
