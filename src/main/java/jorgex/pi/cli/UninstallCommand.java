package jorgex.pi.cli;

import jorgex.pi.change.Planner;
import jorgex.pi.lifecycle.Lifecycle;
import picocli.CommandLine.Command;

@Command(name = "uninstall", description = "Take out what install put in. Your later changes stay.")
final class UninstallCommand extends PlanCommand {
    UninstallCommand() {
        super("uninstall");
    }

    @Override
    Planner planner(Lifecycle lifecycle, Context context) {
        return lifecycle.uninstall();
    }
}
