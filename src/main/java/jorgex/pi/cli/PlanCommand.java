package jorgex.pi.cli;

import jorgex.pi.agent.Refusal;
import jorgex.pi.change.Action;
import jorgex.pi.change.Outcome;
import jorgex.pi.change.Plan;
import jorgex.pi.change.Planner;
import jorgex.pi.json.Json;
import jorgex.pi.lifecycle.Lifecycle;
import picocli.CommandLine.Option;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** A command that changes Pi's files. */
abstract class PlanCommand extends ReportingCommand {
    @Option(names = "--dry-run", description = "Say what would change, and change nothing. As text, with a diff.")
    boolean dryRun;

    PlanCommand(String name) {
        super(name);
    }

    abstract Planner planner(Lifecycle lifecycle, Context context);

    @Override
    final Reply reply(Context context) {
        Planner planner = planner(new Lifecycle(context.product()), context);
        if (dryRun) {
            Plan plan = context.committer().preview(planner);
            return new Reply(
                    result(plan, plan.changesAnything(), context),
                    null,
                    page -> PlanText.preview(plan, context.home(), page));
        }
        Outcome outcome = context.committer().apply(planner);
        return new Reply(
                result(outcome.plan(), outcome.changed(), context),
                null,
                page -> PlanText.outcome(outcome, context.home(), page));
    }

    ObjectNode result(Plan plan, boolean changed, Context context) {
        ObjectNode result = Json.object().put("changed", changed);
        ArrayNode actions = result.putArray("actions");
        for (Action action : plan.actions()) {
            actions.add(action.code());
        }
        return result;
    }

    @Override
    final ObjectNode resultOf(Refusal refusal) {
        return Json.object().put("changed", refusal.changed()).set("actions", Json.array());
    }
}
