package jorgex.pi.cli;

import java.nio.file.Path;
import jorgex.pi.change.Planner;
import jorgex.pi.lifecycle.Lifecycle;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "undo", description = "Take back a change, keeping what you have edited since.")
final class UndoCommand extends PlanCommand {
    @Parameters(arity = "0..1", paramLabel = "ID", description = "A number from the history. Default: the latest.")
    @Nullable
    Integer id;

    @Mixin
    PiOption pi = new PiOption();

    UndoCommand() {
        super("undo");
    }

    @Override
    Planner planner(Lifecycle lifecycle, Context context) {
        Path chosenPi = pi.chosen(context);
        return id == null ? lifecycle.undoLatest(chosenPi) : lifecycle.undo(id, chosenPi);
    }
}
