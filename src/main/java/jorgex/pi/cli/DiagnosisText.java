package jorgex.pi.cli;

import jorgex.pi.agent.PiHome;
import jorgex.pi.change.Excerpt;
import jorgex.pi.cli.Page.Ink;
import jorgex.pi.health.deep.Diagnosis;
import jorgex.pi.health.deep.Finding;
import jorgex.pi.health.deep.Repair;
import jorgex.pi.health.deep.Severity;

/** The findings of {@code check} as text. */
final class DiagnosisText {
    private static final String INDENT = "  ";

    private DiagnosisText() {}

    static void write(Diagnosis diagnosis, PiOption pi, Page page) {
        PiHome home = diagnosis.home();
        page.heading(diagnosis.verdict())
                .line(
                        Ink.DIM,
                        home.environment().abbreviate(home.directory()) + " ("
                                + home.origin().description() + "). " + diagnosis.basis() + ".");
        for (Finding finding : diagnosis.findings()) {
            page.line("")
                    .put(
                            inkOf(finding.severity()),
                            markOf(finding.severity()) + " "
                                    + finding.severity().word() + ": ")
                    .line(Ink.BOLD, finding.title())
                    .line(INDENT + finding.message())
                    .line(Ink.DIM, INDENT + diagnosis.placeOf(finding));
            if (diagnosis.evidenceFor(finding, 0) instanceof Excerpt excerpt
                    && excerpt.mark() instanceof Excerpt.Mark mark) {
                String line = excerpt.lines().get(mark.row());
                String lead = " ".repeat(Page.widthOf(line.substring(0, mark.offset())));
                page.line(Ink.DIM, INDENT + "│ " + line)
                        .put(Ink.DIM, INDENT + "│ " + lead)
                        .line(inkOf(finding.severity()), "^");
            }
            page.line(INDENT + finding.remedy());
            if (finding.repair() instanceof Repair repair) {
                page.put(Ink.PLAIN, INDENT + repair.label() + " with: ")
                        .line(Ink.GREEN, commandToFix(finding, home) + pi.repeated(home.environment()));
            }
        }
    }

    private static String commandToFix(Finding finding, PiHome home) {
        boolean isElsewhere = !home.project().equals(home.environment().workingDirectory());
        return home.ourCommandHere("fix " + finding.id())
                + (isElsewhere ? " --project " + PiHome.quoted(home.project().toString()) : "");
    }

    private static String markOf(Severity severity) {
        return switch (severity) {
            case ERROR -> "✗";
            case WARNING -> "!";
            case UNKNOWN -> "?";
            case INFO -> "·";
        };
    }

    private static Ink inkOf(Severity severity) {
        return switch (severity) {
            case ERROR -> Ink.RED;
            case WARNING -> Ink.YELLOW;
            case UNKNOWN, INFO -> Ink.PLAIN;
        };
    }
}
