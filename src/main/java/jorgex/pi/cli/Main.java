package jorgex.pi.cli;

import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import jorgex.pi.agent.Environment;

/** The process's entry point. The launcher says where the program lies, and which streams are terminals. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        Runner runner = new Runner(root(), Environment.ofThisProcess(), Streams.ofThisProcess(), Clock.systemUTC());
        // System.exit would first set up logging, which takes a fifth of a whole run.
        Runtime.getRuntime().halt(runner.run(List.of(arguments)));
    }

    static Path root() {
        return Path.of(System.getProperty("jorgex.root", "")).toAbsolutePath();
    }
}
