package jorgex.pi.cli;

import jorgex.pi.agent.Refusal;
import jorgex.pi.health.Inspection.Failure;
import jorgex.pi.host.Answer;
import jorgex.pi.json.Json;
import picocli.CommandLine.Option;
import tools.jackson.databind.node.ObjectNode;

/** A command that answers with a {@link Reply}. Those of the contract answer in JSON unless told otherwise. */
abstract class ReportingCommand extends Subcommand {
    @Option(names = "--json", description = "Answer with one line of JSON.")
    boolean json;

    @Option(names = "--text", description = "Answer in text for people, even with --json.")
    boolean text;

    private final String name;

    ReportingCommand(String name) {
        this.name = name;
    }

    final ReportingCommand answeringInJson(boolean wanted) {
        json = wanted;
        return this;
    }

    abstract Reply reply(Context context);

    /** The result that goes with a refusal. */
    ObjectNode resultOf(Refusal refusal) {
        return Json.object();
    }

    @Override
    final int run(Context context) {
        Reply reply;
        try {
            requireNamedProject(context);
            reply = reply(context);
        } catch (Refusal refusal) {
            reply = new Reply(resultOf(refusal), new Failure("lifecycle", refusal.problem()), _ -> {});
        }
        boolean inContract = Runner.CONTRACT_COMMANDS.contains(name);
        if (text || !(json || inContract)) {
            printText(reply, context);
        } else {
            Envelope envelope = Envelope.of(context.product());
            String line = envelope.around(name, reply.result(), reply.failure());
            if (inContract && !Envelope.fits(line)) {
                context.streams().print(envelope.runnerFailure("output", "OUTPUT_LIMIT", "The answer is over 64 KiB."));
                return Exit.INTERNAL;
            }
            context.streams().print(line);
        }
        Failure failure = reply.failure();
        return failure == null
                ? Exit.SUCCESS
                : failure.problem().code().equals(Answer.UNVERIFIED) ? Exit.INTERNAL : Exit.UNHEALTHY;
    }

    /** A report explains its own failure. A refusal has no report, and goes to standard error. */
    private static void printText(Reply reply, Context context) {
        Page page = context.page();
        reply.text().accept(page);
        context.streams().print(page.toString());
        Failure failure = reply.failure();
        if (failure != null && page.toString().isEmpty()) {
            context.streams().printError(failure.problem());
        }
    }
}
