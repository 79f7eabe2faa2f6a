package jorgex.pi.benchmark;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import jorgex.pi.benchmark.Rounds.Trial;

/** The commands beyond the contract, which have no target, each as a whole process on a synced home. */
record OtherCommandTimes(Workspace workspace, List<Home> homes) implements Benchmark.Section {
    private static final List<String> COMMANDS = List.of(
            "ownership",
            "history",
            "undo",
            "cleanup --dry-run --text",
            "check",
            "settings",
            "packages",
            "skills",
            "policy show",
            "policy explain bash ls",
            "theme list",
            "theme check",
            "theme preview",
            "theme use dark",
            "header",
            "install --dry-run --yes",
            "uninstall",
            "trial create one",
            "trial list",
            "work",
            "usage",
            "tidy --dry-run");

    @Override
    public String title() {
        return "The other commands, as whole processes";
    }

    @Override
    public List<Figure> measure(Rounds rounds) throws IOException, InterruptedException {
        var trials = new LinkedHashMap<String, Trial>();
        for (String command : COMMANDS) {
            for (Home home : homes) {
                trials.put(command + ", " + home.name(), () -> time(command, home));
            }
        }
        var samples = rounds.run(trials.values());
        var figures = new ArrayList<Figure>();
        trials.forEach((name, trial) ->
                figures.add(Figure.untargeted(name, samples.get(trial).median())));
        return figures;
    }

    private double time(String command, Home home) throws IOException, InterruptedException {
        var words = new ArrayList<>(
                List.of(workspace.dist().resolve("bin/jorgex-pi").toString()));
        words.addAll(List.of(command.split(" ")));
        Map<String, String> variables = workspace.withPi(home.synced());
        variables.put("XDG_DATA_HOME", workspace.freshDirectory().toString());
        return workspace.run(words, variables).milliseconds();
    }
}
