package jorgex.pi.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "theme",
        description = "Work with Pi's themes. By itself, it lists them.",
        subcommands = {
            ThemeListCommand.class,
            ThemeCheckCommand.class,
            ThemePreviewCommand.class,
            ThemeUseCommand.class,
        })
final class ThemeCommand extends ReportingCommand {
    @Mixin
    PiOption pi = new PiOption();

    ThemeCommand() {
        super("theme");
    }

    @Override
    Reply reply(Context context) {
        return ThemeListCommand.list(pi.look(context));
    }
}
