package jorgex.pi.cli;

import java.util.ArrayList;
import java.util.List;
import jorgex.pi.json.Json;
import jorgex.pi.policy.Simulator;
import jorgex.pi.policy.git.GitRead;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "git-read",
        description = "For the package in Pi: run git diff or git log for an agent without a shell.")
final class GitReadCommand extends ReportingCommand {
    @Parameters(arity = "1..*", paramLabel = "ARGUMENT", description = "After --: diff or log, and its arguments.")
    List<String> arguments = new ArrayList<>();

    GitReadCommand() {
        super("git-read");
    }

    @Override
    Reply reply(Context context) {
        String output =
                new GitRead(context.home(), Simulator.in(context.committer().look(), null)::protects).run(arguments);
        return new Reply(
                Json.object().put("output", output),
                null,
                page -> output.lines().forEach(page::line));
    }
}
