package jorgex.pi.cli;

import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import jorgex.pi.agent.Environment;
import jorgex.pi.agent.Product;
import jorgex.pi.agent.Refusal;

/** Runs one command line and returns its exit code. Whatever goes wrong, the answer is one record, if it can be written. */
public record Runner(Path root, Environment environment, Streams streams, Clock clock) {
    static final List<String> CONTRACT_COMMANDS = List.of("status", "doctor", "models", "sync", "upgrade", "cleanup");

    public int run(List<String> arguments) {
        try {
            return answer(arguments);
        } catch (Refusal unanswered) {
            streams.printError(unanswered.problem());
            return Exit.INTERNAL;
        }
    }

    private int answer(List<String> arguments) {
        Envelope envelope = new Envelope(root, "unknown");
        try {
            Product product = Product.at(root);
            envelope = Envelope.of(product);
            Subcommand command = commandFor(arguments);
            return command.run(new Context(product, command.homeIn(environment), streams, clock));
        } catch (Refusal unanswered) {
            throw unanswered;
        } catch (RuntimeException | LinkageError | VirtualMachineError failure) {
            streams.print(envelope.runnerFailure("runner", "INTERNAL", describe(failure)));
            return Exit.INTERNAL;
        }
    }

    /** Loading picocli takes longer than a whole command, so the plainest forms go without. */
    private static Subcommand commandFor(List<String> arguments) {
        boolean isExact = arguments.size() == 1
                || (arguments.size() == 2 && arguments.getLast().equals("--json"));
        return switch (isExact ? arguments.getFirst() : "") {
            case "status" -> new StatusCommand();
            case "doctor" -> new DoctorCommand();
            case "models" -> new ModelsCommand();
            case "sync" -> new SyncCommand();
            case "upgrade" -> new UpgradeCommand();
            case "cleanup" -> new CleanupCommand();

            case "usage" -> new UsageCommand().answeringInJson(arguments.size() == 2);
            case "console" -> arguments.size() == 1 ? new ConsoleCommand() : Arguments.parse(arguments);
            default -> CheckCommand.ofPlain(arguments).orElseGet(() -> Arguments.parse(arguments));
        };
    }

    /** A library's message may quote a file, so only our own are passed on. */
    private static String describe(Throwable failure) {
        StackTraceElement[] trace = failure.getStackTrace();
        if (failure instanceof IllegalStateException
                && trace.length > 0
                && trace[0].getClassName().startsWith("jorgex.")) {
            return String.valueOf(failure.getMessage());
        }
        return "Unexpected " + failure.getClass().getName() + (trace.length > 0 ? " at " + trace[0] : "") + ".";
    }
}
