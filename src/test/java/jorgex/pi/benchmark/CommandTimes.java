package jorgex.pi.benchmark;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import jorgex.pi.benchmark.Rounds.Samples;
import jorgex.pi.benchmark.Rounds.Trial;

/** Each contract command as a whole process, as a multiple of Node running an empty module. */
record CommandTimes(Workspace workspace, List<Home> homes) implements Benchmark.Section {
    private static final double TARGET = 2.5;
    private static final List<String> COMMANDS = List.of("status", "doctor", "models", "sync", "upgrade", "cleanup");

    @Override
    public String title() {
        return "Whole process against an empty Node module";
    }

    @Override
    public List<Figure> measure(Rounds rounds) throws IOException, InterruptedException {
        var commands = new LinkedHashMap<String, Trial>();
        for (Home home : homes) {
            for (String command : COMMANDS) {
                commands.put(
                        command + ", " + home.name() + " home",
                        () -> home.run(command).milliseconds());
            }
        }
        Trial node = workspace.emptyNodeModule();
        Trial spawn = workspace.emptyProcess();
        var trials = new ArrayList<>(commands.values());
        trials.addAll(List.of(node, spawn));

        Map<Trial, Samples> samples = rounds.run(trials);

        // What it costs this program to start any process would otherwise pull every ratio towards 1.
        double overhead = samples.get(spawn).median();
        double yardstick = samples.get(node).median() - overhead;
        var figures = new ArrayList<Figure>();
        commands.forEach((name, trial) ->
                figures.add(Figure.ratio(name, samples.get(trial).median() - overhead, yardstick, TARGET)));
        return figures;
    }
}
