package jorgex.pi.cli;

import jorgex.pi.host.Answer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The questions for the real Pi. */
@Command(
        name = "pi",
        description = "Ask the real Pi. By itself, whether it runs.",
        subcommands = {PiCommand.Info.class, PiCommand.State.class, PiCommand.Model.class, PiCompactCommand.class})
final class PiCommand extends AskCommand {
    PiCommand() {
        super("pi");
    }

    @Override
    Answer ask(Context context) {
        return probe(context.committer().look(), true, context).info();
    }

    @Command(name = "info", description = "Whether Pi runs, and which release it is.")
    static final class Info extends AskCommand {
        Info() {
            super("pi");
        }

        @Override
        Answer ask(Context context) {
            return probe(context.committer().look(), true, context).info();
        }
    }

    @Command(name = "state", description = "Whether Pi starts on a copy of your configuration, and with which model.")
    static final class State extends AskCommand {
        @Option(names = "--bare", description = "Run none of your extensions.")
        boolean isBare;

        State() {
            super("pi");
        }

        @Override
        Answer ask(Context context) {
            return probe(context.committer().look(), isBare, context).state(true);
        }
    }

    @Command(name = "model", description = "Whether Pi offers a model.")
    static final class Model extends AskCommand {
        @Parameters(paramLabel = "MODEL", description = "PROVIDER/ID, or an id alone.")
        String model = "";

        @Option(names = "--bare", description = "Run none of your extensions.")
        boolean isBare;

        Model() {
            super("pi");
        }

        @Override
        Answer ask(Context context) {
            return probe(context.committer().look(), isBare, context).model(model);
        }
    }
}
