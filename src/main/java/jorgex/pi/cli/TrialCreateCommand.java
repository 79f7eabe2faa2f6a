package jorgex.pi.cli;

import java.util.ArrayList;
import java.util.List;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.host.PiInstall;
import jorgex.pi.host.PiProgram;
import jorgex.pi.host.trial.NewTrial;
import jorgex.pi.host.trial.Recipe;
import jorgex.pi.json.Json;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "create", description = "Copy your configuration into a new trial, with a scratch project.")
final class TrialCreateCommand extends ReportingCommand {
    @Parameters(paramLabel = "NAME", description = "Letters, digits, hyphens and underscores.")
    String name = "";

    @Option(
            names = "--drop",
            paramLabel = "WORD",
            converter = NotEmpty.class,
            description = "Leave out the package with this source, or else all whose source holds it.")
    List<String> dropped = new ArrayList<>();

    @Option(
            names = "--add",
            paramLabel = "SOURCE",
            converter = NotEmpty.class,
            description = "Add a package: a path, or a source for Pi to fetch.")
    List<String> added = new ArrayList<>();

    @Option(names = "--with-credentials", description = "Copy your logins, keys and MCP servers too.")
    boolean withCredentials;

    @Option(names = "--goals", description = "Prepare the trial of pi-goals' supervisor, with its worker agent.")
    boolean forGoals;

    @Option(names = "--dry-run", description = "Say what it would be, and make nothing.")
    boolean dryRun;

    @Mixin
    PiOption pi = new PiOption();

    TrialCreateCommand() {
        super("trial");
    }

    @Override
    Reply reply(Context context) {
        Snapshot snapshot = context.committer().look();
        PiInstall install = pi.search(snapshot).install();
        NewTrial trial = new NewTrial(
                PiInstall.setupOf(snapshot, install), new Recipe(name, dropped, added, withCredentials, forGoals));
        PiProgram program = PiProgram.of(install, context.home().environment());
        if (!dryRun) {
            trial.create(program);
        }
        return new Reply(
                Json.object().put("path", trial.root().toString()).set("notes", Json.array(trial.notes())),
                null,
                page -> {
                    page.heading((dryRun ? "This would make " : "Made ")
                            + context.home().environment().abbreviate(trial.root()));
                    trial.notes().forEach(note -> page.line(Page.Ink.YELLOW, "  ! " + note));
                    page.line("").line("Start it with: jorgex-pi trial run " + name);
                });
    }
}
