package jorgex.pi.benchmark;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import jorgex.pi.benchmark.Rounds.Samples;
import jorgex.pi.benchmark.Rounds.Trial;

/** From starting the console to its health page with real data, as a multiple of an empty JavaFX window. */
record WindowStart(Windows windows, Home home) implements Benchmark.Section {
    private static final double TARGET = 1.5;

    @Override
    public String title() {
        return "Window with real data against an empty JavaFX window, " + home.name() + " home";
    }

    @Override
    public List<Figure> measure(Rounds rounds) throws IOException, InterruptedException {
        Trial console = () -> {
            try (var window = windows.console(home)) {
                return window.milliseconds();
            }
        };
        Trial sameFlags = starting(windows.emptyWithTheSameFlags());
        Trial ownCache = starting(windows.emptyWithItsOwnCache());
        Map<Trial, Samples> samples = rounds.run(List.of(console, sameFlags, ownCache));

        double time = samples.get(console).median();
        double yardstick = samples.get(sameFlags).median();
        double leanest = samples.get(ownCache).median();
        String detail = String.format(
                Locale.ROOT,
                "%.0f ms against %.0f ms; %.2f x one with a cache of its own",
                time,
                yardstick,
                time / leanest);
        return List.of(new Figure("start", time / yardstick, TARGET, "x", detail));
    }

    private Trial starting(List<String> command) {
        return () -> {
            try (var window = windows.open(command, Map.of())) {
                return window.milliseconds();
            }
        };
    }
}
