package jorgex.pi.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import jorgex.pi.benchmark.Rounds.Samples;
import jorgex.pi.benchmark.Rounds.Trial;

/** How long a cold JVM keeps Pi from its settings: from the lock directory's mkdir to its rmdir, seen by strace. */
record LockHold(Workspace workspace, List<Home> homes) implements Benchmark.Section {
    private static final double TARGET_MILLISECONDS = 20;

    @Override
    public String title() {
        return "Time that settings.json.lock is held";
    }

    @Override
    public List<Figure> measure(Rounds rounds) throws IOException, InterruptedException {
        var trials = new LinkedHashMap<String, Trial>();
        for (Home home : homes) {
            for (String command : Home.CHANGING_COMMANDS) {
                trials.put(command + ", " + home.name() + " home", () -> longestHold(home, command));
            }
        }
        Map<Trial, Samples> samples = rounds.run(trials.values());
        return trials.entrySet().stream()
                .map(trial -> figure(trial.getKey(), samples.get(trial.getValue())))
                .toList();
    }

    private static Figure figure(String name, Samples holds) {
        String detail = String.format(Locale.ROOT, "longest %.1f ms", holds.max());
        return new Figure(name, holds.median(), TARGET_MILLISECONDS, "ms", detail);
    }

    private double longestHold(Home home, String command) throws IOException, InterruptedException {
        Path log = workspace.directory().resolve("strace.log");
        // With the seccomp filter only these calls stop the process. Arm has just the *at forms.
        home.run(
                command,
                Workspace.find("strace"),
                "--follow-forks",
                "--seccomp-bpf",
                "--trace=?mkdir,mkdirat,?rmdir,unlinkat",
                "--trace-path=" + home.settingsLock(),
                "--successful-only",
                "--signal=none",
                "--quiet=all",
                "--absolute-timestamps=unix,us",
                "--output=" + log);

        // Lines of "PID SECONDS CALL", in which taking and releasing alternate. Exiting threads can add others.
        double[] times = Files.readAllLines(log).stream()
                .filter(line -> line.contains(home.settingsLock().getFileName().toString()))
                .mapToDouble(line -> Double.parseDouble(line.split(" +", 3)[1]) * 1000)
                .toArray();
        if (times.length == 0 || times.length % 2 != 0) {
            throw new IOException(command + " was not seen to take and release its lock: " + Files.readString(log));
        }
        double longest = 0;
        for (int i = 0; i < times.length; i += 2) {
            longest = Math.max(longest, times[i + 1] - times[i]);
        }
        return longest;
    }
}
