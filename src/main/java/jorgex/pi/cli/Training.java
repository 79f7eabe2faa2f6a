package jorgex.pi.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintStream;
import java.time.Clock;
import java.util.List;
import jorgex.pi.scratch.DemoHome;

/** Runs every command on a throwaway home while the build records the runner's ahead-of-time cache. */
public final class Training {
    /** Only the exact forms, which go without picocli. */
    private static final String CONTRACT_SCRIPT = """
            status
            doctor
            models
            sync
            status --json
            doctor
            sync
            upgrade
            cleanup
            upgrade
            cleanup
            """;

    private static final String SCRIPT = """
            --help
            --version
            nonsense
            status
            doctor
            models
            undo
            sync --dry-run --text
            sync
            status --text
            doctor --json
            ownership
            ownership --json
            cleanup
            undo 2
            history
            history --json
            theme list
            theme check JorgeX --json
            theme preview JorgeX --width 100
            theme use light
            header --width 120
            header --json
            cleanup --text
            upgrade
            """;

    private Training() {}

    public static void main(String[] arguments) {
        Main.run(List.of("models"));
        PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
        try (DemoHome demo = DemoHome.create()) {
            Streams streams = new Streams(nowhere, nowhere, false, false);
            Runner runner = new Runner(Main.root(), demo.home().environment(), streams, Clock.systemUTC());
            String script = List.of(arguments).contains("contract") ? CONTRACT_SCRIPT : SCRIPT;
            for (String line : script.lines().toList()) {
                if (runner.run(List.of(line.split(" "))) == Exit.INTERNAL) {
                    throw new IllegalStateException("The training run failed at: " + line);
                }
            }
        }
    }
}
