package jorgex.pi.cli;

import jorgex.pi.change.Planner;
import jorgex.pi.lifecycle.Lifecycle;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "sync", description = "Fill in the JorgeX defaults that are absent. Your own values stay.")
final class SyncCommand extends PlanCommand {
    @Option(names = "--keep-model", description = "Leave the provider, the model and its context window unset.")
    boolean keepModel;

    SyncCommand() {
        super("sync");
    }

    @Override
    Planner planner(Lifecycle lifecycle, Context context) {
        return lifecycle.sync(keepModel);
    }
}
