package jorgex.pi.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Refusal;
import jorgex.pi.change.Committer;
import jorgex.pi.console.Console;
import jorgex.pi.console.Console.Size;
import jorgex.pi.console.Demo;
import jorgex.pi.console.NoWindow;
import jorgex.pi.console.look.Palette;
import jorgex.pi.health.Health;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

@Command(name = "console", description = "Open the window.")
final class ConsoleCommand extends Subcommand {
    @Option(names = "--demo", description = "Open a throwaway Pi home instead of yours.")
    boolean demo;

    @Option(
            names = "--page",
            paramLabel = "NAME",
            converter = PageName.class,
            completionCandidates = PageName.class,
            description = "The page to open: ${COMPLETION-CANDIDATES}.")
    @Nullable
    String page;

    @Option(
            names = "--size",
            paramLabel = "WxH",
            converter = SizeText.class,
            description = "The window's size. Default: as it was, or 1200x760.")
    @Nullable
    Size size;

    @Option(names = "--light", description = "Start in the light colours.")
    boolean light;

    @Option(names = "--dark", description = "Start in the dark colours.")
    boolean dark;

    @Option(
            names = "--screenshot",
            paramLabel = "FILE",
            converter = NotEmpty.class,
            description = "Save the page as a PNG and exit. It needs no display.")
    @Nullable
    String screenshot;

    @Override
    int run(Context context) {
        if (demo && (!agentDirectories.isEmpty() || project != null)) {
            return refuse("--demo has directories of its own. Leave out --agent-dir and --project.", context);
        }
        if (light && dark) {
            return refuse("Give --light or --dark, not both.", context);
        }
        PiHome home = context.home();
        try {
            requireNamedProject(context);
            if (demo) {
                home = Demo.open(context.product(), context.clock(), home.environment());
            }
        } catch (Refusal refusal) {
            context.streams().printError(refusal.problem());
            return Exit.UNHEALTHY;
        }
        int exit = show(home, context);
        // Other commands halt. This one needs the shutdown hooks, which delete the demo and JavaFX's copies of fonts.
        System.exit(exit);
        return exit;
    }

    private static int refuse(String message, Context context) {
        context.streams().print(Envelope.of(context.product()).runnerFailure("arguments", "USAGE", message));
        return Exit.USAGE;
    }

    private int show(PiHome home, Context context) {
        Palette palette = light ? Palette.LIGHT : Palette.DARK;
        Console.Options options = new Console.Options(page, size, light || dark ? palette : null, demo);
        Console console = new Console(context.product(), home, context.clock(), options);
        return screenshot == null
                ? open(console, context)
                : save(console, context.home().environment().locate(screenshot), context);
    }

    /** Without a window, the report stands in for the health page and the exit code is the doctor's. */
    private static int open(Console console, Context context) {
        try {
            console.open();
            return Exit.SUCCESS;
        } catch (NoWindow lack) {
            Health health = Health.of(new Committer(console.home(), context.clock()).look());
            Page report = context.page();
            HealthText.write(health, report);
            context.streams().print(report.line("").toString());
            context.tell("No window can open. " + lack.getMessage());
            return health.failure() == null ? Exit.SUCCESS : Exit.UNHEALTHY;
        }
    }

    private static int save(Console console, Path file, Context context) {
        try {
            console.screenshot(file);
            return Exit.SUCCESS;
        } catch (NoWindow lack) {
            context.tell("No picture can be drawn. " + lack.getMessage());
        } catch (IOException failure) {
            context.tell("Cannot write " + file + ": " + FileState.reasonFor(failure)
                    + ". Name a file in a directory that exists, is writable and has room.");
        }
        return Exit.UNHEALTHY;
    }

    static final class PageName implements ITypeConverter<String>, Iterable<String> {
        @Override
        public String convert(String name) {
            if (!Console.pageNames().contains(name)) {
                throw new TypeConversionException("the pages are " + String.join(", ", this));
            }
            return name;
        }

        @Override
        public Iterator<String> iterator() {
            return Console.pageNames().iterator();
        }
    }

    static final class SizeText implements ITypeConverter<Size> {
        @Override
        public Size convert(String text) {
            Matcher sides = Pattern.compile("(\\d{1,4})x(\\d{1,4})").matcher(text);
            if (sides.matches()) {
                Size size = new Size(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)));
                if (size.isAllowed()) {
                    return size;
                }
            }
            throw new TypeConversionException("give a size from %dx%d to %dx%d"
                    .formatted(Console.LEAST_WIDTH, Console.LEAST_HEIGHT, Console.LONGEST_SIDE, Console.LONGEST_SIDE));
        }
    }
}
