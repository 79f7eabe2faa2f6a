package jorgex.pi.benchmark;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Runs every trial once a round, in shuffled order, so that a busy moment falls on all of them alike. */
record Rounds(int count) {
    private static final int WARM_UP = 2;

    interface Trial {
        double milliseconds() throws IOException, InterruptedException;
    }

    /** A trial's results, in the order of the rounds. */
    record Samples(List<Double> values) {
        double median() {
            List<Double> sorted = values.stream().sorted().toList();
            return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
        }

        double max() {
            return Collections.max(values);
        }
    }

    Map<Trial, Samples> run(Collection<Trial> trials) throws IOException, InterruptedException {
        var order = new ArrayList<>(trials);
        var random = new Random(1);
        var results = new HashMap<Trial, Samples>();
        trials.forEach(trial -> results.put(trial, new Samples(new ArrayList<>())));
        for (int round = -WARM_UP; round < count; round++) {
            Collections.shuffle(order, random);
            for (Trial trial : order) {
                double milliseconds = trial.milliseconds();
                if (round >= 0) {
                    results.get(trial).values().add(milliseconds);
                }
            }
        }
        return results;
    }
}
