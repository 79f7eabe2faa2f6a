package jorgex.pi.cli;

import jorgex.pi.change.Planner;
import jorgex.pi.health.deep.Fix;
import jorgex.pi.lifecycle.Lifecycle;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "fix", description = "Apply the repair for one finding of check. It can be undone.")
final class FixCommand extends PlanCommand {
    @Parameters(paramLabel = "FINDING_ID", description = "A finding's id, or its check if that has only one finding.")
    String id = "";

    @Mixin
    PiOption pi = new PiOption();

    FixCommand() {
        super("fix");
    }

    @Override
    Planner planner(Lifecycle lifecycle, Context context) {
        return new Fix(
                id, context.product(), pi.search(context.committer().look()).install(), context.clock());
    }
}
