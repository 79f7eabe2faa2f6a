package jorgex.pi.cli;

import jorgex.pi.agent.Amounts;
import jorgex.pi.agent.Problem;
import jorgex.pi.change.Sweep;
import jorgex.pi.health.Inspection.Failure;
import jorgex.pi.json.Json;
import picocli.CommandLine.Option;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** A command that deletes for good, and so only with consent. */
abstract class SweepCommand extends ReportingCommand {
    @Option(names = "--yes", description = "Agree to delete what a dry run lists.")
    boolean yes;

    @Option(names = "--dry-run", description = "List what would go, and delete nothing.")
    boolean dryRun;

    SweepCommand(String name) {
        super(name);
    }

    abstract Sweep plan(Context context);

    @Override
    final Reply reply(Context context) {
        Sweep planned = plan(context);
        boolean deletes = yes && !dryRun;
        Sweep sweep = deletes ? planned.apply(() -> plan(context)) : planned;
        boolean lacksConsent = !yes && !dryRun && !sweep.removals().isEmpty();
        ObjectNode result = Json.object()
                .put("changed", !lacksConsent && !sweep.removals().isEmpty())
                .put("bytes", sweep.bytes());
        ArrayNode removals = result.putArray("removals");
        sweep.removals()
                .forEach(removal -> removals.addObject()
                        .put("kind", removal.kind())
                        .put("path", removal.path().toString())
                        .put("bytes", removal.bytes()));
        Problem consent = new Problem("CONSENT_REQUIRED", "This cannot be undone.", "Add --yes to go on.");
        return new Reply(result, lacksConsent ? new Failure("lifecycle", consent) : null, page -> {
            page.heading(
                    sweep.removals().isEmpty()
                            ? "There is nothing to delete."
                            : (deletes ? "Deleted " : "This would delete ") + Amounts.ofBytes(sweep.bytes()) + ":");
            sweep.byKind().forEach((kind, all) -> {
                page.line("  " + kind);
                all.forEach(removal -> page.line(
                        Page.Ink.DIM, "    " + context.home().environment().abbreviate(removal.path())));
            });
            if (!sweep.leftAlone().isEmpty()) {
                page.heading("Left alone:");
                sweep.leftAlone().forEach(note -> page.line("  - " + note));
            }
            if (lacksConsent) {
                page.line("").line(Page.Ink.YELLOW, consent.inOneLine());
            }
        });
    }
}
