package jorgex.pi.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Prints each figure beside its target, and exits 1 on a miss. docs/performance.md describes the method. */
public final class Benchmark {
    private static final int DEFAULT_ROUNDS = 21;

    /** One table of the report. */
    interface Section {
        String title();

        List<Figure> measure(Rounds rounds) throws IOException, InterruptedException;
    }

    private Benchmark() {}

    public static void main(String[] arguments) throws InterruptedException {
        if (!String.join(" ", arguments).matches("([1-9]\\d{0,3})?")) {
            System.err.println("usage: scripts/benchmark [ROUNDS]");
            System.exit(2);
        }
        var rounds = new Rounds(arguments.length == 0 ? DEFAULT_ROUNDS : Integer.parseInt(arguments[0]));
        try {
            System.exit(report(rounds) ? 0 : 1);
        } catch (IOException failure) {
            System.err.println("Could not measure: " + failure.getMessage());
            System.exit(3);
        }
    }

    private static boolean report(Rounds rounds) throws IOException, InterruptedException {
        Path scratch = Files.createTempDirectory("jorgex-pi-benchmark").toRealPath();
        try {
            var workspace = new Workspace(scratch, Path.of(System.getProperty("jorgex.dist")));
            List<Home> homes = List.of(Home.usual(workspace), Home.large(workspace));
            boolean met = true;
            for (Section section : List.of(new CommandTimes(workspace, homes), new LockHold(workspace, homes))) {
                System.out.printf("%n%s, median of %d rounds%n", section.title(), rounds.count());
                for (Figure figure : section.measure(rounds)) {
                    System.out.println(figure.row());
                    met &= figure.met();
                }
            }
            return met;
        } finally {
            Workspace.delete(scratch);
        }
    }
}
