package jorgex.pi.cli;

import java.nio.file.Path;
import jorgex.pi.change.Planner;
import jorgex.pi.host.PiInstall;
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
        PiInstall install = pi.search(context.committer().look()).install();
        Path found = install == null ? null : install.directory();
        return lifecycle.useTheme(name, found);
    }
}
