package jorgex.pi.cli;

import jorgex.pi.agent.Sha256;
import jorgex.pi.change.FileChange;
import jorgex.pi.change.Plan;
import jorgex.pi.change.Planner;
import jorgex.pi.lifecycle.Lifecycle;
import picocli.CommandLine.Command;
import tools.jackson.databind.node.ObjectNode;

@Command(name = "upgrade", description = "Replace the permission policy with the current default, if it is still ours.")
final class UpgradeCommand extends PlanCommand {

    UpgradeCommand() {
        super("upgrade");
    }

    @Override
    Planner planner(Lifecycle lifecycle, Context context) {
        return lifecycle.upgrade();
    }

    @Override
    ObjectNode result(Plan plan, boolean changed, Context context) {
        ObjectNode result = super.result(plan, changed, context);
        for (FileChange change : plan.changes()) {
            if (change.path().equals(context.home().policy()) && change.after() != null) {
                result.put("policySha256", Sha256.of(change.after()));
            }
        }
        return result;
    }
}
