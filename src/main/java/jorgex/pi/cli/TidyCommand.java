package jorgex.pi.cli;

import jorgex.pi.activity.Tidy;
import jorgex.pi.change.Sweep;
import picocli.CommandLine.Command;

@Command(
        name = "tidy",
        description = "Delete what can be rebuilt: UES traces, caches and spare evidence, and old trials.")
final class TidyCommand extends SweepCommand {
    TidyCommand() {
        super("tidy");
    }

    @Override
    Sweep plan(Context context) {
        return new Tidy(context.home(), context.clock()).plan();
    }
}
