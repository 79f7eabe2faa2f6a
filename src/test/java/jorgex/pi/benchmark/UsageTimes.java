package jorgex.pi.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** {@code usage} of 1,000 sessions against Pi's own listing of them, and of ten times as many against itself. */
record UsageTimes(Workspace workspace) implements Benchmark.Section {
    private static final int SESSIONS = 1000;
    private static final int TURNS = 50;

    @Override
    public String title() {
        return "usage, as a whole process";
    }

    @Override
    public List<Figure> measure(Rounds rounds) throws IOException, InterruptedException {
        Path usual = workspace.directory().resolve("usage");
        Path tenfold = workspace.directory().resolve("usage-tenfold");
        write(usual, tenfold);
        Path realPi = Path.of(System.getProperty("realPi.dir"));
        Path module =
                realPi.resolve("pi-1.11.0/node_modules/@earendil-works/pi-coding-agent/dist/core/session-manager.js");
        List<String> listing = List.of(
                realPi.resolve("node/bin/node").toString(),
                "--input-type=module",
                "--eval",
                "const pi = await import('" + module.toUri()
                        + "'); console.log(`\"sessions\":${(await pi.SessionManager.listAll()).length},`)");
        List<String> ours = List.of(workspace.dist().resolve("bin/jorgex-pi").toString(), "usage", "--json");

        Map<String, Double> peaks = new HashMap<>();
        Rounds.Trial pi = () -> run(listing, usual, SESSIONS, "pi", peaks);
        Rounds.Trial cold = () -> run(ours, usual, SESSIONS, "cold", peaks);
        Rounds.Trial again = () -> run(ours, usual, SESSIONS, "again", peaks);
        Rounds.Trial large = () -> run(ours, tenfold, 10 * SESSIONS, "cold tenfold", peaks);
        var samples = rounds.run(List.of(pi, cold, again, large));
        double yardstick = samples.get(pi).median();
        return List.of(
                Figure.ratio("cold", samples.get(cold).median(), yardstick, 0.5),
                Figure.ratio("again", samples.get(again).median(), yardstick, 0.15),
                new Figure(
                        "peak memory",
                        peaks.get("cold") / peaks.get("pi"),
                        0.5,
                        "x",
                        "%.0f MiB against %.0f MiB".formatted(peaks.get("cold"), peaks.get("pi"))),
                Figure.ratio(
                        "ten times, against one",
                        samples.get(large).median(),
                        samples.get(cold).median(),
                        10));
    }

    private double run(List<String> command, Path agent, int sessions, String name, Map<String, Double> peaks)
            throws IOException, InterruptedException {
        Path cache = Files.createDirectories(workspace.directory().resolve("cache " + name));
        if (name.startsWith("cold")) {
            Workspace.delete(cache);
        }
        List<String> timed = new ArrayList<>(List.of("/usr/bin/time", "-f", "%M"));
        timed.addAll(command);
        Workspace.Run run = workspace.run(
                timed, Map.of("PI_CODING_AGENT_DIR", agent.toString(), "XDG_CACHE_HOME", cache.toString()));
        if (!run.output().contains("\"sessions\":" + sessions + ",")) {
            throw new IOException(name + " did not count " + sessions + " sessions.");
        }
        peaks.merge(name, Double.parseDouble(run.output().lines().toList().getLast()) / 1024, Math::max);
        return run.milliseconds();
    }

    /** The tenfold history is hard links, so that it too is read from memory. */
    private static void write(Path usual, Path tenfold) throws IOException {
        Random random = new Random(1);
        String words = "let naïve = \\\"usage\\\": read(path\\\\to);\\n";
        for (int session = 0; session < SESSIONS; session++) {
            String time = Instant.parse("2027-01-01T00:00:00.001Z")
                    .plusSeconds(random.nextInt(90 * 86_400))
                    .toString();
            StringBuilder text = new StringBuilder(
                    "{\"type\":\"session\",\"version\":3,\"id\":\"%d\",\"timestamp\":\"%s\",\"cwd\":\"/p%d\"}\n"
                            .formatted(session, time, session % 25));
            for (int line = 0; line < 3 * TURNS; line++) {
                String role = List.of("user", "assistant", "toolResult").get(line % 3);
                text.append(
                        "{\"type\":\"message\",\"id\":\"%d\",\"parentId\":\"%d\",\"timestamp\":\"%s\",\"message\":{\"role\":\"%s\",\"content\":[{\"type\":\"text\",\"text\":\"%s\"}]%s}}\n"
                                .formatted(
                                        line,
                                        line - 1,
                                        time,
                                        role,
                                        words.repeat(List.of(5, 25, 10 + random.nextInt(330))
                                                .get(line % 3)),
                                        line % 3 == 1
                                                ? ",\"provider\":\"p\",\"model\":\"m\",\"usage\":{\"input\":%d,\"output\":900,\"cacheRead\":0,\"cacheWrite\":0,\"cost\":{\"total\":0.0123}}"
                                                        .formatted(random.nextInt(90_000))
                                                : ""));
            }
            String directory = "sessions/--p" + session % 25 + "--";
            Path file = Files.writeString(
                    Files.createDirectories(usual.resolve(directory)).resolve(session + ".jsonl"), text);
            for (int copy = 0; copy < 10; copy++) {
                Files.createLink(
                        Files.createDirectories(tenfold.resolve(directory)).resolve(session + "-" + copy + ".jsonl"),
                        file);
            }
        }
    }
}
