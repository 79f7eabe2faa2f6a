package jorgex.pi.cli;

import java.nio.file.Files;
import jorgex.pi.agent.PiHome;
import jorgex.pi.cli.Page.Ink;
import jorgex.pi.health.Check;
import jorgex.pi.health.Health;

/** The health report as text. */
final class HealthText {
    private static final int STATE_WIDTH = 16;
    private static final int TITLE_WIDTH = 16;

    private HealthText() {}

    static void write(Health health, Page page) {
        PiHome home = health.inspection().home();
        page.heading(health.verdict())
                .line(
                        Ink.DIM,
                        home.environment().abbreviate(home.directory()) + " ("
                                + home.origin().description()
                                + (Files.exists(home.directory()) ? ")" : "; it does not exist yet)"))
                .line("");
        String indent = " ".repeat(STATE_WIDTH + TITLE_WIDTH);
        for (Check check : health.checks()) {
            page.put(
                            inkOf(check.state()),
                            Page.padded(
                                    markOf(check.state()) + " " + check.state().word(), STATE_WIDTH))
                    .put(Ink.BOLD, Page.padded(check.subject().title(), TITLE_WIDTH))
                    .line(check.summary())
                    .line(Ink.DIM, indent + check.evidence());
            if (check.remedy() != null) {
                page.line(indent + check.remedy());
            }
        }
    }

    private static String markOf(Check.State state) {
        return switch (state) {
            case OK -> "✓";
            case NOT_SET_UP -> "·";
            case NEEDS_SYNC -> "!";
            case UNKNOWN -> "?";
            case BROKEN -> "✗";
        };
    }

    private static Ink inkOf(Check.State state) {
        return switch (state) {
            case OK -> Ink.GREEN;
            case NOT_SET_UP, UNKNOWN -> Ink.PLAIN;
            case NEEDS_SYNC -> Ink.YELLOW;
            case BROKEN -> Ink.RED;
        };
    }
}
