package jorgex.pi.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** {@code check} of one agent directory against Pi's own safe call, and of 200 against an empty Node module. */
record CheckTimes(Workspace workspace, Home home) implements Benchmark.Section {
    private static final int FLEET = 200;
    private static final String SAFE_CALL = "--mode rpc --offline --no-session --no-approve --no-extensions --no-skills"
            + " --no-prompt-templates --no-themes --no-context-files --no-tools";

    @Override
    public String title() {
        return "check, as a whole process";
    }

    @Override
    public List<Figure> measure(Rounds rounds) throws IOException, InterruptedException {
        Path realPi = Path.of(System.getProperty("realPi.dir"));
        Map<String, String> variables = workspace.withPi(home.synced());
        Path agent = home.settings().getParent();
        List<String> one = List.of(workspace.dist().resolve("bin/jorgex-pi").toString(), "check", "--json");
        List<String> many = new ArrayList<>(one);
        for (int index = 0; index < FLEET; index++) {
            Path copy = workspace.directory().resolve("fleet-" + index);
            Workspace.copy(agent, copy);
            many.addAll(List.of("--agent-dir", copy.toString()));
        }
        List<String> named = many.subList(0, one.size() + 2);

        Rounds.Trial plain = () -> workspace.run(one, variables).milliseconds();
        Rounds.Trial withOption = () -> workspace.run(named, variables).milliseconds();
        Rounds.Trial fleet = () -> workspace.run(many, variables).milliseconds();
        Rounds.Trial pi = safeCall(realPi, agent, variables);
        Rounds.Trial node = workspace.emptyNodeModule();
        Rounds.Trial spawn = workspace.emptyProcess();
        var samples = rounds.run(List.of(plain, withOption, fleet, pi, node, spawn));
        Function<Rounds.Trial, Double> time =
                trial -> samples.get(trial).median() - samples.get(spawn).median();
        return List.of(
                Figure.ratio("one directory", time.apply(plain), time.apply(pi), 0.5),
                Figure.ratio("one, with an option", time.apply(withOption), time.apply(pi), 0.5),
                Figure.ratio(FLEET + " directories", time.apply(fleet), time.apply(node), 34));
    }

    /** Pi writes even on this call, so it gets a copy of the home. */
    private Rounds.Trial safeCall(Path realPi, Path agent, Map<String, String> ours) throws IOException {
        Path copy = workspace.directory().resolve("pi-agent");
        Workspace.copy(agent, copy);
        Map<String, String> variables = new HashMap<>(ours);
        variables.putAll(Map.of(
                "PI_CODING_AGENT_DIR",
                copy.toString(),
                "PI_OFFLINE",
                "1",
                "PI_SKIP_VERSION_CHECK",
                "1",
                "PI_TELEMETRY",
                "0"));
        List<String> command = new ArrayList<>(
                List.of(realPi.resolve("pi-1.11.0/node_modules/.bin/pi").toString()));
        command.addAll(List.of(SAFE_CALL.split(" ")));
        Path request =
                Files.writeString(workspace.directory().resolve("request"), "{\"id\":\"1\",\"type\":\"get_state\"}\n");
        return () -> {
            Workspace.Run run =
                    workspace.run(workspace.builder(command, variables).redirectInput(request.toFile()));
            if (!run.output().contains("\"success\":true")) {
                throw new IOException("Pi did not answer: " + run.output());
            }
            return run.milliseconds();
        };
    }
}
