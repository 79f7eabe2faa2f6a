package jorgex.pi.cli;

import java.util.List;
import jorgex.pi.agent.PiHome;
import jorgex.pi.change.Action;
import jorgex.pi.change.Diff;
import jorgex.pi.change.FileChange;
import jorgex.pi.change.Outcome;
import jorgex.pi.change.Plan;
import jorgex.pi.cli.Page.Ink;

/** A plan as text, before and after it is applied. */
final class PlanText {
    private PlanText() {}

    static void preview(Plan plan, PiHome home, Page page) {
        describe(
                plan,
                plan.changesAnything()
                        ? "This " + plan.command() + ofChange(plan) + " would:"
                        : "Nothing would change.",
                page);
        for (FileChange change : plan.changes()) {
            if (!home.isOurs(change.path())) {
                diff(change, home, page);
            }
        }
    }

    static void outcome(Outcome outcome, PiHome home, Page page) {
        describe(
                outcome.plan(),
                outcome.changed()
                        ? (outcome.plan().undoes() > 0
                                ? "Change " + outcome.plan().undoes() + " is taken back:"
                                : "Done:")
                        : "Nothing to change.",
                page);
        if (outcome.historyId() > 0) {
            page.line("")
                    .line("A Pi that is running picks this up with /reload.")
                    .line("Take it back with: " + home.ourCommandHere("undo " + outcome.historyId()));
        }
    }

    static void actions(List<Action> actions, Page page) {
        List<Action> told =
                actions.stream().filter(action -> action.sentence() != null).toList();
        for (Action action : told) {
            page.line("  - " + action.sentence());
        }
        if (told.isEmpty()) {
            page.line("  - Update the receipts");
        }
    }

    private static String ofChange(Plan plan) {
        return plan.undoes() > 0 ? " of change " + plan.undoes() : "";
    }

    private static void describe(Plan plan, String heading, Page page) {
        page.heading(heading);
        if (plan.hasSteps()) {
            actions(plan.actions(), page);
        }
        if (!plan.cautions().isEmpty()) {
            page.heading("Be aware:");
            plan.cautions().forEach(caution -> page.line(Ink.YELLOW, "  ! " + caution));
        }
        if (!plan.leftAlone().isEmpty()) {
            page.heading("Left alone:");
            plan.leftAlone().forEach(note -> page.line("  - " + note.subject() + ". " + note.reason()));
        }
    }

    private static void diff(FileChange change, PiHome home, Page page) {
        String name = home.nameOf(change.path());
        page.heading("--- " + (change.before().isAbsent() ? "/dev/null" : name));
        page.line(Ink.BOLD, "+++ " + (change.after() == null ? "/dev/null" : name));
        for (Diff.Hunk hunk : change.diff().hunks()) {
            List<Integer> before =
                    hunk.lines().stream().map(Diff.Line::numberBefore).toList();
            List<Integer> after =
                    hunk.lines().stream().map(Diff.Line::numberAfter).toList();
            page.line(Ink.DIM, "@@ -" + range(before) + " +" + range(after) + " @@");
            for (Diff.Line line : hunk.lines()) {
                switch (line.kind()) {
                    case KEPT -> page.line(" " + line.text());
                    case REMOVED -> page.line(Ink.RED, "-" + line.text());
                    case ADDED -> page.line(Ink.GREEN, "+" + line.text());
                }
            }
        }
    }

    private static String range(List<Integer> numbers) {
        List<Integer> present = numbers.stream().filter(number -> number > 0).toList();
        return present.isEmpty() ? "0,0" : present.getFirst() + "," + present.size();
    }
}
