package jorgex.pi.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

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
        Matcher usage = Pattern.compile("(runner|commands|check|usage|package|console)? ?([1-9]\\d{0,3})?")
                .matcher(String.join(" ", arguments));
        if (!usage.matches()) {
            System.err.println("usage: scripts/benchmark [runner|commands|check|usage|package|console] [ROUNDS]");
            System.exit(2);
        }
        var rounds = new Rounds(usage.group(2) == null ? DEFAULT_ROUNDS : Integer.parseInt(usage.group(2)));
        try {
            System.exit(report(usage.group(1), rounds) ? 0 : 1);
        } catch (IOException failure) {
            System.err.println("Could not measure: " + failure.getMessage());
            System.exit(3);
        }
    }

    private static boolean report(String part, Rounds rounds) throws IOException, InterruptedException {
        Path scratch = Files.createTempDirectory("jorgex-pi-benchmark").toRealPath();
        try {
            var workspace = new Workspace(scratch, Path.of(System.getProperty("jorgex.dist")));
            List<Home> homes = List.of(Home.usual(workspace), Home.large(workspace));
            boolean met = true;
            if (part == null || part.equals("runner")) {
                met &= print(new CommandTimes(workspace, homes), rounds);
                met &= print(new LockHold(workspace, homes), rounds);
            }
            if (part == null || part.equals("commands")) {
                met &= print(new OtherCommandTimes(workspace, homes), rounds);
            }
            if (part == null || part.equals("check")) {
                met &= print(new CheckTimes(workspace, homes.getFirst()), rounds);
            }
            if (part == null || part.equals("usage")) {
                met &= print(new UsageTimes(workspace), rounds);
            }
            if (part == null || part.equals("package")) {
                met &= print(new PackageStart(workspace), rounds);
            }
            if (part == null || part.equals("console")) {
                try (var display = new Display(scratch)) {
                    var windows = new Windows(workspace, display);
                    for (Home home : homes) {
                        met &= print(new WindowStart(windows, home), rounds);
                        met &= print(new WindowInUse(windows, home), rounds);
                    }
                }
            }
            return met;
        } finally {
            Workspace.delete(scratch);
        }
    }

    private static boolean print(Section section, Rounds rounds) throws IOException, InterruptedException {
        System.out.printf("%n%s, median of %d rounds%n", section.title(), rounds.count());
        List<Figure> figures = section.measure(rounds);
        figures.forEach(figure -> System.out.println(figure.row()));
        return figures.stream().allMatch(Figure::met);
    }
}
