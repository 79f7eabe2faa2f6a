package jorgex.pi.cli;

import java.io.IOException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import jorgex.pi.agent.Environment;
import jorgex.pi.agent.Refusal;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.change.Sweep;
import jorgex.pi.host.Answer;
import jorgex.pi.host.trial.Difference;
import jorgex.pi.host.trial.Trial;
import jorgex.pi.json.Json;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

@Command(
        name = "trial",
        description = "Try things on a private copy of your configuration. By itself, it lists the trials.",
        subcommands = {
            TrialCreateCommand.class,
            TrialCommand.Listing.class,
            TrialCommand.Run.class,
            TrialCommand.Compare.class,
            TrialCommand.Try.class,
            TrialCommand.Delete.class
        })
final class TrialCommand extends ReportingCommand {
    TrialCommand() {
        super("trial");
    }

    @Override
    Reply reply(Context context) {
        return new Listing().reply(context);
    }

    /** A mixin for the trial that a command is about. */
    static final class Named {
        @Parameters(index = "0", paramLabel = "NAME", description = "The trial.")
        String name = "";

        Trial in(Context context) {
            return Trial.named(name, context.home().environment());
        }
    }

    @Command(name = "list", description = "List the trials.")
    static final class Listing extends ReportingCommand {
        Listing() {
            super("trial");
        }

        @Override
        Reply reply(Context context) {
            Environment environment = context.home().environment();
            List<Trial> trials = Trial.allIn(environment);
            ObjectNode result = Json.object();
            ArrayNode list = result.putArray("trials");
            trials.forEach(trial -> list.addObject()
                    .put("name", trial.name())
                    .put("path", trial.root().toString())
                    .put("origin", trial.origin())
                    .put("credentials", trial.hasCredentials()));
            List<String> unreadable = Trial.unreadableIn(environment);
            unreadable.forEach(result.putArray("unreadable")::add);
            return new Reply(result, null, page -> {
                unreadable.forEach(why -> page.line(Page.Ink.YELLOW, why));
                page.table(
                        "There is no trial. Make one with: jorgex-pi trial create NAME",
                        List.of("Trial", "Last used", "Credentials", "Path"),
                        trials.stream()
                                .map(trial -> List.of(
                                        trial.name(),
                                        LocalDate.ofInstant(trial.lastUsed(), ZoneId.systemDefault())
                                                .toString(),
                                        trial.hasCredentials() ? "copied" : "none",
                                        environment.abbreviate(trial.root()))));
            });
        }
    }

    @Command(name = "run", description = "Start Pi in a trial. It exits as Pi does.")
    static final class Run extends Subcommand {
        @Mixin
        Named trial = new Named();

        @Parameters(index = "1..*", paramLabel = "ARGUMENT", description = "For Pi, after --.")
        List<String> arguments = new ArrayList<>();

        @Override
        int run(Context context) {
            try {
                List<String> command = Stream.concat(
                                Stream.of(trial.in(context).start().toString()), arguments.stream())
                        .toList();
                return new ProcessBuilder(command)
                        .inheritIO()
                        .start()
                        .onExit()
                        .join()
                        .exitValue();
            } catch (Refusal refusal) {
                context.tell(refusal.problem().inOneLine());
            } catch (IOException _) {
                context.tell("The trial's start script cannot be run. Delete the trial, and make it again.");
            }
            return Exit.UNHEALTHY;
        }
    }

    @Command(name = "compare", description = "Show how a trial differs from the home that it was copied from.")
    static final class Compare extends ReportingCommand {
        @Mixin
        Named trial = new Named();

        @Mixin
        PiOption pi = new PiOption();

        Compare() {
            super("trial");
        }

        @Override
        Reply reply(Context context) {
            List<Difference> differences = Difference.between(
                    trial.in(context),
                    context.home().environment(),
                    pi.search(context.committer().look()).install());
            ObjectNode result = Json.object();
            ArrayNode list = result.putArray("differences");
            differences.forEach(each -> list.addObject()
                    .put("subject", each.subject())
                    .put("real", each.real())
                    .put("trial", each.trial()));
            return new Reply(
                    result,
                    null,
                    page -> page.table(
                            "They are the same, credentials aside.",
                            List.of("", "Real", "Trial"),
                            differences.stream()
                                    .map(each -> Stream.of(each.subject(), each.real(), each.trial())
                                            .map(cell -> cell.isEmpty() ? "absent" : cell)
                                            .toList())));
        }
    }

    @Command(name = "probe", description = "Whether a trial starts, on your Pi or on the release that --pi names.")
    static final class Try extends AskCommand {
        @Mixin
        Named trial = new Named();

        Try() {
            super("trial");
        }

        @Override
        Answer ask(Context context) {
            Trial named = trial.in(context);
            return probe(new Snapshot(named.home(context.home().environment()), List.of()), false, context)
                    .state(named.hasCredentials());
        }
    }

    @Command(name = "delete", description = "Delete a trial, with its project. It cannot be undone.")
    static final class Delete extends SweepCommand {
        @Mixin
        Named trial = new Named();

        Delete() {
            super("trial");
        }

        @Override
        Sweep plan(Context context) {
            return trial.in(context).deletion();
        }
    }
}
