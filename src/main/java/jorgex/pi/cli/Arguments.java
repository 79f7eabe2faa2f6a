package jorgex.pi.cli;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import jorgex.pi.agent.Product;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** The whole command line, read by picocli. */
@Command(
        name = Product.NAME,
        synopsisSubcommandLabel = "COMMAND",
        description = "Manage the Pi coding agent's configuration without changing a byte that is not ours.",
        footer = {
            "",
            "status, doctor, models, sync, upgrade and cleanup answer in JSON; add --text to read them.",
            "Exit codes: 0 fine, 1 unhealthy or refused, 2 usage, 3 internal."
        },
        subcommands = {
            StatusCommand.class,
            DoctorCommand.class,
            ModelsCommand.class,
            SyncCommand.class,
            UpgradeCommand.class,
            CleanupCommand.class,
            InstallCommand.class,
            UninstallCommand.class,
            CheckCommand.class,
            FixCommand.class,
            SettingsCommand.class,
            PackagesCommand.class,
            SkillsCommand.class,
            PolicyCommand.class,
            OwnershipCommand.class,
            HistoryCommand.class,
            UndoCommand.class,
            ThemeCommand.class,
            HeaderCommand.class,
            PiCommand.class,
            TrialCommand.class,
            WorkCommand.class,
            UsageCommand.class,
            TidyCommand.class,
            BridgeCommand.class,
            GitReadCommand.class,
            ConsoleCommand.class,
        })
final class Arguments {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help. After a command, show that command's.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    /** Turns the arguments into a command; help, the version and bad usage are commands too. */
    static Subcommand parse(List<String> arguments) {
        CommandLine line = parserFor(arguments)
                .setExpandAtFiles(false)
                .setUsageHelpWidth(100)
                .setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF));
        try {
            ParseResult parsed = line.parseArgs(arguments.toArray(String[]::new));
            List<CommandLine> named = parsed.asCommandLineList();
            CommandLine last = named.getLast();
            if (named.stream().anyMatch(CommandLine::isUsageHelpRequested)) {
                return answering(_ -> last.getUsageMessage());
            }
            if (parsed.isVersionHelpRequested()) {
                return answering(product -> Product.NAME + " " + product.version() + "\n");
            }
            // A group would take these for itself, and its command would then act on the wrong directory.
            if (named.size() > 2 && !parsed.subcommand().matchedOptions().isEmpty()) {
                throw new ParameterException(last, "Put the options after '" + last.getCommandName() + "'");
            }
            if (last.getCommandSpec().userObject() instanceof Subcommand command) {
                if (command.agentDirectories.size() > 1 && !command.takesManyHomes()) {
                    throw new ParameterException(last, "Only check takes --agent-dir more than once");
                }
                return command;
            }
            throw new ParameterException(last, "Name a command");
        } catch (ParameterException misuse) {
            return rejecting(misuse);
        }
    }

    /** Knows only the command that is named first, if one is: modelling them all takes longer than most run. */
    private static CommandLine parserFor(List<String> arguments) {
        return Stream.of(Arguments.class.getAnnotation(Command.class).subcommands())
                .filter(command ->
                        arguments.indexOf(command.getAnnotation(Command.class).name()) == 0)
                .findFirst()
                .map(command -> new CommandLine(CommandSpec.create().name(Product.NAME)).addSubcommand(command))
                .orElseGet(() -> new CommandLine(new Arguments()));
    }

    private static Subcommand answering(Function<Product, String> text) {
        return new Subcommand() {
            @Override
            int run(Context context) {
                context.streams().print(text.apply(context.product()));
                return Exit.SUCCESS;
            }
        };
    }

    private static String advice(ParameterException misuse) {
        return misuse instanceof UnmatchedArgumentException unknown
                        && !unknown.getSuggestions().isEmpty()
                ? "Did you mean " + unknown.getSuggestions().getFirst() + "?"
                : "See jorgex-pi --help.";
    }

    private static Subcommand rejecting(ParameterException misuse) {
        return new Subcommand() {
            @Override
            int run(Context context) {
                String complaint = String.valueOf(misuse.getMessage());
                String message = complaint.substring(0, Math.min(complaint.length(), 200)) + ". " + advice(misuse);
                context.streams().print(Envelope.of(context.product()).runnerFailure("arguments", "USAGE", message));
                if (context.streams().errIsTerminal()) {
                    context.streams().printError("\n" + misuse.getCommandLine().getUsageMessage());
                }
                return Exit.USAGE;
            }
        };
    }
}
