package jorgex.pi.cli;

import jorgex.pi.change.Planner;
import jorgex.pi.lifecycle.Lifecycle;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "use", description = "Select a theme. The setting becomes yours, and the change can be undone.")
final class ThemeUseCommand extends PlanCommand {
    @Parameters(paramLabel = "NAME", description = "A theme's name, or LIGHT/DARK for a pair.")
    String name = "";

    @Mixin
    PiOption pi = new PiOption();

    ThemeUseCommand() {
        super("theme");
    }

    @Override
    Planner planner(Lifecycle lifecycle, Context context) {
        return lifecycle.useTheme(name, pi.chosen(context));
    }
}
