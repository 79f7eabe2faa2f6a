package jorgex.pi.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What our package and guard add to Pi's start, beside the same companions and a package with one empty extension. */
record PackageStart(Workspace workspace) implements Benchmark.Section {
    @Override
    public String title() {
        return "The package's share of Pi's start";
    }

    @Override
    public List<Figure> measure(Rounds rounds) throws IOException, InterruptedException {
        Path realPi = Path.of(System.getProperty("realPi.dir"));
        Path ours = install("with-package", realPi);
        Path empty = install("with-empty", realPi);
        Workspace.delete(empty.resolve("packages/jorgex-pi"));
        Files.delete(empty.resolve("extensions/jorgex-guard.ts"));
        Files.writeString(
                Files.createDirectories(empty.resolve("packages/jorgex-pi/extensions"))
                        .resolve("empty.ts"),
                "export default () => {};\n");

        List<Figure> figures = new ArrayList<>();
        for (String release : List.of("0.84.2", "0.85.1", "1.11.0")) {
            Rounds.Trial with = () -> start(realPi, release, ours);
            Rounds.Trial without = () -> start(realPi, release, empty);
            var samples = rounds.run(List.of(with, without));
            double before = samples.get(without).median();
            figures.add(new Figure(
                    "Pi " + release,
                    samples.get(with).median() - before,
                    100,
                    "ms",
                    "on top of %.0f ms".formatted(before)));
        }
        return figures;
    }

    private Path install(String name, Path realPi) throws IOException, InterruptedException {
        Path agent = workspace.directory().resolve(name);
        Files.createSymbolicLink(
                Files.createDirectories(agent.resolve("npm")).resolve("node_modules"),
                realPi.resolve("companions/node_modules"));
        workspace.run(workspace.dist().resolve("bin/jorgex-pi").toString(), "install", "--agent-dir", agent.toString());
        return agent;
    }

    /** Until Pi answers its first request. */
    private double start(Path realPi, String release, Path agent) throws IOException, InterruptedException {
        ProcessBuilder builder = workspace.builder(
                List.of(
                        realPi.resolve("pi-" + release + "/node_modules/.bin/pi")
                                .toString(),
                        "--mode",
                        "rpc",
                        "--offline",
                        "--no-session"),
                Map.of(
                        "PI_CODING_AGENT_DIR",
                        agent.toString(),
                        "PATH",
                        realPi.resolve("node/bin") + ":/usr/bin:/bin",
                        "TMPDIR",
                        agent.resolve("npm").toString(),
                        "PI_SKIP_VERSION_CHECK",
                        "1",
                        "PI_TELEMETRY",
                        "0"));
        long start = System.nanoTime();
        Process pi = builder.start();
        try (var requests = pi.outputWriter()) {
            requests.append("{\"id\":\"1\",\"type\":\"get_state\"}\n").flush();
            if (pi.inputReader().lines().noneMatch(line -> line.contains("\"get_state\""))) {
                throw new IOException("Pi " + release + " did not answer.");
            }
            return (System.nanoTime() - start) / 1e6;
        } finally {
            pi.waitFor();
        }
    }
}
