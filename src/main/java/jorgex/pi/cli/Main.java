package jorgex.pi.cli;

import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Clock;
import java.util.List;
import java.util.stream.Stream;
import jorgex.pi.agent.Environment;
import jorgex.pi.agent.Sha256;
import jorgex.pi.console.Console;
import jorgex.pi.json.Json;

/** The process's entry point. The launcher says where the program lies, and which streams are terminals. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        // System.exit would first set up logging, which takes a fifth of a whole run.
        Runtime.getRuntime().halt(run(List.of(arguments)));
    }

    static int run(List<String> arguments) {
        if (arguments.equals(List.of("console"))) {
            Console.startEarly();
        } else {
            Thread.ofPlatform().daemon().start(Main::warmUp);
        }
        return new Runner(root(), Environment.ofThisProcess(), Streams.ofThisProcess(), Clock.systemUTC())
                .run(arguments);
    }

    /** Sets up streams, patterns, hashing and writing while the main thread sets up the JSON parser. */
    private static void warmUp() {

        var _ = Stream.of("1.0").anyMatch(version -> version.matches("(\\d{1,4})\\.(?:[\\p{Alnum}.-]+)?"));
        Sha256.of(Json.indented(Json.object().put("warm", true)));
        var _ = PosixFilePermissions.fromString("rw-------");
    }

    static Path root() {
        return Path.of(System.getProperty("jorgex.root", "")).toAbsolutePath();
    }
}
