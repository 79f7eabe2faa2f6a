package jorgex.pi.cli;

import java.util.List;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.change.Planner;
import jorgex.pi.host.Fetcher;
import jorgex.pi.host.PiInstall;
import jorgex.pi.host.PiProgram;
import jorgex.pi.lifecycle.Companions;
import jorgex.pi.lifecycle.Install;
import jorgex.pi.lifecycle.Lifecycle;
import jorgex.pi.lifecycle.bundle.Companion;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "install", description = "Put the JorgeX package, its guard and its companions into Pi, and sync.")
final class InstallCommand extends PlanCommand {
    @Option(
            names = "--yes",
            description = "Let Pi fetch the missing companions from npm, which runs their install scripts.")
    boolean yes;

    @Option(names = "--with-goal", description = "Also add pi-goal, which keeps Pi working by itself.")
    boolean withGoal;

    @Option(names = "--keep-model", description = "Leave the provider, the model and its context window unset.")
    boolean keepModel;

    @Mixin
    PiOption pi = new PiOption();

    InstallCommand() {
        super("install");
    }

    @Override
    Planner planner(Lifecycle lifecycle, Context context) {
        Snapshot snapshot = context.committer().look();
        PiInstall install = pi.search(snapshot).install();
        Install lookAhead = new Install(context.product(), install, keepModel, withGoal, true);
        List<Companion> missing = yes ? Companions.in(snapshot, install).toFetch(withGoal) : List.of();
        if (!missing.isEmpty()) {
            // Nothing is fetched for a plan that would be refused.
            context.committer().preview(lookAhead);
            Fetcher fetcher = new Fetcher(PiProgram.of(install, context.home().environment()), snapshot);
            if (dryRun) {
                return lookAhead;
            }
            fetcher.fetch(missing.stream().map(Companion::source).toList(), (doing, _) -> context.tell(doing + "…"))
                    .forEach(context::tell);
        }
        return new Install(context.product(), install, keepModel, withGoal, false);
    }
}
