package jorgex.pi.cli;

import static java.util.stream.Collectors.joining;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import jorgex.pi.agent.Product;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Prints the manual page in roff, from the model that parses the command line and writes its help. */
public final class ManPage {
    private ManPage() {}

    public static void main(String[] arguments) {
        Streams.ofThisProcess().print(of(Product.at(Main.root()).version(), LocalDate.now(ZoneOffset.UTC)));
    }

    static String of(String version, LocalDate date) {
        CommandSpec program = new CommandLine(new Arguments()).getCommandSpec();
        List<CommandSpec> commands = under(program).toList();
        List<OptionSpec> common = commands.getFirst().options().stream()
                .filter(option -> commands.stream()
                        .filter(command -> command.userObject() instanceof Subcommand)
                        .allMatch(command -> isAmong(option, command.options())))
                .toList();
        return """
                .TH %s 1 %s "%s %s"
                .nh
                .ad l
                .SH NAME
                %s \\- %s
                .SH SYNOPSIS
                \\fB%s\\fR \\fICOMMAND\\fR [\\fIOPTION\\fR...]
                .SH DESCRIPTION
                %s
                .SH OPTIONS
                Without a command:
                %s.PP
                After any command:
                %s.SH COMMANDS
                %s""".formatted(
                        Product.NAME.toUpperCase(Locale.ROOT),
                        date,
                        Product.NAME,
                        version,
                        escaped(Product.NAME),
                        text(program.usageMessage().description()),
                        escaped(Product.NAME),
                        text(program.usageMessage().footer()),
                        entries(program.options()),
                        entries(common),
                        commands.stream().map(each -> section(each, common)).collect(joining()));
    }

    private static Stream<CommandSpec> under(CommandSpec parent) {
        return parent.subcommands().values().stream()
                .map(CommandLine::getCommandSpec)
                .filter(command -> !command.usageMessage().hidden())
                .flatMap(command -> Stream.concat(Stream.of(command), under(command)));
    }

    private static boolean isAmong(OptionSpec option, List<OptionSpec> options) {
        return options.stream().anyMatch(other -> other.longestName().equals(option.longestName()));
    }

    private static String section(CommandSpec command, List<OptionSpec> common) {
        String parameters = command.positionalParameters().stream()
                .map(each -> (each.arity().min() == 0 ? " [%s]" : " %s")
                        .formatted(each.paramLabel() + (each.isMultiValue() ? "..." : "")))
                .collect(joining());
        return ".SS \"" + escaped(command.qualifiedName() + parameters) + "\"\n"
                + text(command.usageMessage().description()) + "\n"
                + entries(command.positionalParameters())
                + entries(command.options().stream()
                        .filter(option -> !isAmong(option, common))
                        .toList());
    }

    private static String entries(List<? extends ArgSpec> arguments) {
        return arguments.stream()
                .filter(argument -> !argument.hidden())
                .map(argument -> ".TP\n" + label(argument) + "\n" + text(argument.description()) + "\n")
                .collect(joining());
    }

    private static String label(ArgSpec argument) {
        String value = "\\fI" + escaped(argument.paramLabel()) + "\\fR";
        return argument instanceof OptionSpec option
                ? "\\fB" + escaped(String.join(", ", option.names())) + "\\fR"
                        + (option.arity().max() > 0 ? " " + value : "")
                : value;
    }

    /** The zero-width start keeps a line that begins with a full stop or an apostrophe from being a request. */
    private static String text(String[] lines) {
        return Arrays.stream(lines)
                .filter(line -> !line.isEmpty())
                .map(line -> "\\&" + escaped(line))
                .collect(joining("\n"));
    }

    /** Roff would print typographic forms of these, which a shell does not accept. */
    private static String escaped(String text) {
        return text.replace("\\", "\\e")
                .replace("-", "\\-")
                .replace("~", "\\(ti")
                .replace("'", "\\(aq")
                .replace("\"", "\\(dq");
    }
}
