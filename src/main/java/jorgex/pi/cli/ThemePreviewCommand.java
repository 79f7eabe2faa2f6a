package jorgex.pi.cli;

import java.util.List;
import java.util.stream.Stream;
import jorgex.pi.agent.Problem;
import jorgex.pi.health.Inspection.Failure;
import jorgex.pi.theme.Fault;
import jorgex.pi.theme.Theme;
import jorgex.pi.theme.Token;
import jorgex.pi.theme.screen.Ansi;
import jorgex.pi.theme.screen.SampleSession;
import jorgex.pi.theme.screen.Screen;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.node.ObjectNode;

@Command(name = "preview", description = "Draw a sample Pi session in a theme.")
final class ThemePreviewCommand extends ReportingCommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "NAME|FILE",
            converter = NotEmpty.class,
            description = "Default: the selected theme, or else JorgeX.")
    @Nullable
    String name;

    @Mixin
    ScreenOptions options = new ScreenOptions();

    @Mixin
    PiOption pi = new PiOption();

    ThemePreviewCommand() {
        super("theme");
    }

    @Override
    Reply reply(Context context) {
        PiOption.Found found = pi.look(context);
        Theme theme = name == null ? HeaderCommand.themeInUse(found.gallery()).theme() : found.theme(name);
        List<Fault> faults = theme.faults(found.gallery().release());
        Problem problem = faults.isEmpty() ? null : faults.getFirst().flaw().as("INVALID_THEME");
        if (problem != null && Stream.of(Token.values()).noneMatch(theme::has)) {
            throw problem.refusal();
        }
        int width = options.widthIn(TerminalSize.of(context));
        Screen screen = HeaderCommand.headerOf(found).at(width).above(SampleSession.at(width));
        ObjectNode result = ScreenJson.of(screen).set("theme", ThemeJson.theme(theme.title(), theme));
        // With the page left empty, a fault follows the picture on standard error.
        return new Reply(
                result,
                problem == null ? null : new Failure("theme", problem),
                _ -> context.streams().print(new Ansi(theme::colour, options.depth(context)).paint(screen)));
    }
}
