package jorgex.pi.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import jorgex.pi.benchmark.Rounds.Samples;

/** One console, as it is used: switching pages, following an outside edit, and then left alone. */
record WindowInUse(Windows windows, Home home) implements Benchmark.Section {
    /** In the order of their shortcuts. */
    private static final List<String> PAGES = List.of("health", "sync", "ownership", "history", "appearance");

    private static final Duration IDLE = Duration.ofSeconds(20);

    @Override
    public String title() {
        return "The open window";
    }

    @Override
    public List<Figure> measure(Rounds rounds) throws IOException, InterruptedException {
        try (var window = windows.console(home)) {
            windows.display().send("mousemove 700 20");
            windows.display().send("search --name ^JorgeX windowfocus");
            Thread.sleep(1000);
            List<Figure> figures = new ArrayList<>(idle(window.process(), "at start"));
            figures.addAll(pageSwitches(rounds));
            figures.add(outsideEdit(rounds));
            figures.addAll(idle(window.process(), "after use"));
            return figures;
        }
    }

    /** A page is built on its first visit, which is given apart. The tour ends on the health page. */
    private List<Figure> pageSwitches(Rounds rounds) throws IOException, InterruptedException {
        List<List<Double>> visits =
                PAGES.stream().<List<Double>>map(_ -> new ArrayList<>()).toList();
        for (int visit = 1; visit <= PAGES.size() * (rounds.count() + 1); visit++) {
            int page = visit % PAGES.size();
            visits.get(page)
                    .add(windows.display()
                            .timeToRest(() -> windows.display().send("key --delay 0 ctrl+" + (page + 1))));
        }
        List<Figure> figures = new ArrayList<>();
        for (int page = 0; page < PAGES.size(); page++) {
            String first = String.format(
                    Locale.ROOT, "first visit %.0f ms", visits.get(page).removeFirst());
            figures.add(new Figure(
                    "switch to " + PAGES.get(page), new Samples(visits.get(page)).median(), 50, "ms", first));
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

    private static List<Figure> idle(Process process, String when) throws IOException, InterruptedException {
        Thread.sleep(3000);
        Duration before = process.info().totalCpuDuration().orElseThrow();
        Thread.sleep(IDLE);
        Duration used = process.info().totalCpuDuration().orElseThrow().minus(before);
        String status = Files.readString(Path.of("/proc/" + process.pid() + "/status"));
        double resident = Double.parseDouble(status.replaceAll("(?s).*VmRSS:\\s*(\\d+).*", "$1")) / 1024;
        return List.of(
                new Figure("idle " + when, 100.0 * used.toMillis() / IDLE.toMillis(), 0.5, "%", "of one core"),
                new Figure("memory " + when, resident, 220, "MiB", "resident"));
    }
}
