package jorgex.pi.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import jorgex.pi.activity.Transcript;
import jorgex.pi.activity.Transcripts;
import jorgex.pi.agent.Problem;
import jorgex.pi.agent.Progress;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.agent.Tree;
import jorgex.pi.host.Answer;
import jorgex.pi.host.Compaction;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

@Command(name = "compact", description = "Have Pi compact a session. This calls the model, and adds to the transcript.")
final class PiCompactCommand extends AskCommand {
    @Parameters(paramLabel = "SESSION", description = "A transcript, or a session's id.")
    String session = "";

    @Option(names = "--yes", description = "Agree to it. No other Pi may have the session open.")
    boolean yes;

    @Option(names = "--dry-run", description = "Stop where it would without --yes, having named the session.")
    boolean dryRun;

    @Option(names = "--instructions", paramLabel = "TEXT", description = "What the summary should keep.")
    String instructions = "";

    PiCompactCommand() {
        super("pi");
    }

    @Override
    Answer ask(Context context) {
        Snapshot snapshot = context.committer().look();
        Path named = context.home().environment().locate(session);
        Path file = Files.isRegularFile(named)
                ? named
                : Transcripts.in(snapshot).stream()
                        .map(Tree.Leaf::path)
                        .filter(path -> path.toString().endsWith("_" + session + ".jsonl"))
                        .findFirst()
                        .orElse(named);
        JsonNode header = Transcript.headerOf(file);
        if (header.isEmpty()) {
            throw new Problem(
                            "NO_SUCH_SESSION",
                            "There is no session " + session + ".",
                            "Give its transcript, or the id that /session shows in Pi.")
                    .refusal();
        }
        String plan = "Pi would send " + file + " to its model, at the usual cost, and add a summary to it.";
        if (!yes || dryRun) {
            throw new Problem("CONSENT_REQUIRED", plan, "Close any Pi that has it open, and run it with --yes alone.")
                    .refusal();
        }
        Path project = context.home().environment().locate(header.path("cwd").stringValue("."));
        return new Compaction(
                        context.home(),
                        pi.search(snapshot).install(),
                        file,
                        Files.isDirectory(project) ? project : context.home().project(),
                        patience(Duration.ofMinutes(5)))
                .run(instructions, Progress.NONE);
    }
}
