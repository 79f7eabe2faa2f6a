package jorgex.pi.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import jorgex.pi.agent.Environment;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Product;
import jorgex.pi.console.Console;
import jorgex.pi.console.NoWindow;
import jorgex.pi.scratch.DemoActivity;
import jorgex.pi.scratch.DemoHome;
import jorgex.pi.scratch.DemoThemes;

/** Runs every command, or the console, on a throwaway home while the build records an ahead-of-time cache. */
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

    private static final String CHECK_SCRIPT = """
            check
            sync
            check --json
            check --agent-dir ~/.pi/agent --agent-dir ~/other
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
            check
            check --json --project .
            fix lock-dead --dry-run
            settings
            packages
            skills --json
            policy show
            policy explain bash ls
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
            install --yes --dry-run
            uninstall
            bridge --json
            usage --csv
            work
            work --json
            trial create one
            trial list
            trial compare one
            tidy --dry-run
            git-read --json -- diff --stat
            upgrade
            """;

    private Training() {}

    public static void main(String[] arguments) throws NoWindow {
        Main.run(List.of("models"));
        switch (String.join(" ", arguments)) {
            case "console" -> trainConsole();
            case "contract" -> trainRunner(CONTRACT_SCRIPT);
            case "check" -> trainRunner(CHECK_SCRIPT);
            case "usage" -> trainRunner("usage --json\nusage --json\nusage");
            default -> trainRunner(SCRIPT);
        }
    }

    /** Opens on a home with no Pi, as a newcomer's does, from where the tour enters the demo. */
    private static void trainConsole() throws NoWindow {
        try (DemoHome demo = DemoHome.create()) {
            Path empty = demo.home().project();
            Environment newcomer = new Environment(Map.of(), empty, empty.toString());
            Console.Options usual = new Console.Options(null, null, null, false);
            new Console(Product.at(Main.root()), PiHome.resolve(newcomer, null, null), Clock.systemUTC(), usual)
                    .train();
        }
        System.exit(Exit.SUCCESS);
    }

    private static void trainRunner(String script) {
        PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
        try (DemoHome demo = DemoHome.create()) {
            DemoThemes.writeTo(demo.home(), Product.at(Main.root()));
            DemoActivity.writeTo(demo.home(), Instant.now());
            Streams streams = new Streams(nowhere, nowhere, false, false);
            Runner runner = new Runner(Main.root(), demo.home().environment(), streams, Clock.systemUTC());
            for (String line : script.lines().toList()) {
                if (runner.run(List.of(line.split(" "))) == Exit.INTERNAL) {
                    throw new IllegalStateException("The training run failed at: " + line);
                }
            }
        }
    }
}
