package jorgex.pi.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import jorgex.pi.benchmark.Rounds.Samples;

/** One console, as it is used: switching pages, following an outside edit, and then left alone. */
record WindowInUse(Windows windows, Home home) implements Benchmark.Section {
    private static final double SWITCH_TARGET = 50;
    private static final Duration SETTLING = Duration.ofSeconds(3);
    private static final Duration IDLE = Duration.ofSeconds(20);

    @Override
    public String title() {
        return "The open window, " + home.name() + " home";
    }

    @Override
    public List<Figure> measure(Rounds rounds) throws IOException, InterruptedException {
        double empty;
        try (var window = windows.open(windows.emptyWithTheSameFlags(), Map.of())) {
            empty = percentOfACore(window.process());
        }
        try (var window = windows.console(home)) {
            windows.display().send("mousemove 700 20");
            windows.display().send("search --name ^JorgeX windowfocus");
            Thread.sleep(1000);
            List<Figure> figures = new ArrayList<>(idle(window.process(), "at start", empty));
            figures.addAll(pageSwitches(rounds));
            figures.add(outsideEdit(rounds));
            figures.addAll(idle(window.process(), "after use", empty));
            return figures;
        }
    }

    /** A page's first visit is given apart. The tour ends on the health page, where the console opened. */
    private List<Figure> pageSwitches(Rounds rounds) throws IOException, InterruptedException {
        List<String> pages = windows.pages();
        List<List<Double>> visits =
                pages.stream().<List<Double>>map(_ -> new ArrayList<>()).toList();
        for (int visit = 1; visit <= pages.size() * (rounds.count() + 1); visit++) {
            int page = visit % pages.size();
            String keys = "key --delay 0 ctrl+" + (page + 1) % 10;
            visits.get(page)
                    .add(windows.display().timeToRest(() -> windows.display().send(keys)));
        }
        List<Figure> figures = new ArrayList<>();
        for (int page = 0; page < pages.size(); page++) {
            List<Double> times = visits.get(page);
            figures.add(
                    new Figure("first to " + pages.get(page), times.removeFirst(), SWITCH_TARGET, "ms", "one visit"));
            figures.add(
                    new Figure("again to " + pages.get(page), new Samples(times).median(), SWITCH_TARGET, "ms", ""));
        }
        return figures;
    }

    /** Breaking and mending the settings each change the health page. */
    private Figure outsideEdit(Rounds rounds) throws IOException, InterruptedException {
        String sound = Files.readString(home.settings());
        List<Double> times = new ArrayList<>();
        for (int edit = 0; edit < rounds.count() * 2; edit++) {
            String text = edit % 2 == 0 ? sound + "}" : sound;
            times.add(windows.display().timeToRest(() -> Files.writeString(home.settings(), text)));
        }
        Samples samples = new Samples(times);
        return new Figure(
                "outside edit shown",
                samples.median(),
                300,
                "ms",
                String.format(Locale.ROOT, "longest %.0f ms", samples.max()));
    }

    private static double percentOfACore(Process process) throws InterruptedException {
        Thread.sleep(SETTLING);
        Duration before = process.info().totalCpuDuration().orElseThrow();
        Thread.sleep(IDLE);
        Duration used = process.info().totalCpuDuration().orElseThrow().minus(before);
        return 100.0 * used.toMillis() / IDLE.toMillis();
    }

    private static List<Figure> idle(Process process, String when, double empty)
            throws IOException, InterruptedException {
        double used = percentOfACore(process);
        String detail = String.format(Locale.ROOT, "of one core; an empty window takes %.2f", empty);
        String status = Files.readString(Path.of("/proc/" + process.pid() + "/status"));
        double resident = Double.parseDouble(status.replaceAll("(?s).*VmRSS:\\s*(\\d+).*", "$1")) / 1024;
        return List.of(
                new Figure("idle " + when, used, 0.5, "%", detail),
                new Figure("memory " + when, resident, 220, "MiB", "resident"));
    }
}
