package jorgex.pi.cli;

import jorgex.pi.change.Planner;
import jorgex.pi.lifecycle.Lifecycle;
import picocli.CommandLine.Command;

@Command(name = "cleanup", description = "Remove the defaults that are still ours, and the receipts.")
final class CleanupCommand extends PlanCommand {

    CleanupCommand() {
        super("cleanup");
    }

    @Override
    Planner planner(Lifecycle lifecycle, Context context) {
        return lifecycle.cleanup();
    }
}
