package jorgex.pi.cli;

import java.time.Duration;
import jorgex.pi.agent.Problem;
import jorgex.pi.agent.Progress;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.health.Inspection.Failure;
import jorgex.pi.host.Answer;
import jorgex.pi.host.Probe;
import jorgex.pi.json.Json;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.node.ObjectNode;

/** A question for the real Pi. It exits 0 for yes, 1 for no, and 3 where there is no answer. */
abstract class AskCommand extends ReportingCommand {
    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "How long to wait for Pi. Default: 120, or 300 to compact.")
    int seconds;

    @Mixin
    PiOption pi = new PiOption();

    AskCommand(String name) {
        super(name);
    }

    abstract Answer ask(Context context);

    final Duration patience(Duration usual) {
        return seconds > 0 ? Duration.ofSeconds(seconds) : usual;
    }

    final Probe probe(Snapshot snapshot, boolean isBare, Context context) {
        return new Probe(
                snapshot,
                pi.search(context.committer().look()).install(),
                isBare,
                patience(Probe.USUAL_PATIENCE),
                Progress.NONE);
    }

    @Override
    final Reply reply(Context context) {
        Answer answer = ask(context);
        ObjectNode result =
                Json.object().put("verdict", Words.of(answer.verdict())).put("message", answer.message());
        answer.facts().forEach(result.putObject("facts")::put);
        boolean isNo = answer.verdict() == Answer.Verdict.NO;
        Failure failure = answer.verdict() == Answer.Verdict.YES
                ? null
                : new Failure(
                        "pi",
                        new Problem(
                                isNo ? "PI_SAID_NO" : Answer.UNVERIFIED,
                                answer.message(),
                                "See what the files say with: " + context.home().ourCommandHere("check")));
        return new Reply(result, failure, page -> {
            page.put(
                            failure == null ? Page.Ink.GREEN : isNo ? Page.Ink.RED : Page.Ink.YELLOW,
                            answer.verdict().word() + ". ")
                    .line(answer.message());
            answer.facts()
                    .forEach((name, value) ->
                            page.put(Page.Ink.DIM, "  " + Page.padded(name, 22)).line(value));
        });
    }
}
