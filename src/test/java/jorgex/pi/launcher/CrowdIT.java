package jorgex.pi.launcher;

import static jorgex.pi.launcher.Shell.LAUNCHER;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import jorgex.pi.Sandbox;
import jorgex.pi.change.Planner;
import jorgex.pi.console.Bench;
import jorgex.pi.console.review.Proposal;
import jorgex.pi.console.review.ReviewModel;
import jorgex.pi.lifecycle.Lifecycle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** The reviews of two consoles, and runners in processes of their own, all changing one home at once. */
class CrowdIT {
    private static final int RUNS = 12;

    @Test
    void eachChangeIsMadeWholeAndRecordedOnce(@TempDir Path scratch) throws Exception {
        Sandbox home = new Sandbox(scratch.resolve("pi")).registered();
        Map<String, String> before = home.files();
        Shell shell = new Shell(scratch);
        home.environment().variables().forEach(shell::export);
        Lifecycle lifecycle = new Lifecycle(Sandbox.PRODUCT);
        int changes = 0;

        try (ExecutorService threads = Executors.newCachedThreadPool()) {
            for (int run = 0; run < RUNS; run++) {
                String command = run % 2 == 0 ? "sync" : "cleanup";
                Future<Integer> runner = threads.submit(() -> changesByRunner(shell, command));
                List<Future<Integer>> all = new ArrayList<>(List.of(runner));
                Stream.of(lifecycle.sync(false), lifecycle.cleanup())
                        .forEach(planner -> all.add(threads.submit(() -> changesByConsole(home, planner, runner))));
                for (Future<Integer> each : all) {
                    changes += each.get();
                }
            }
        }

        JsonNode history = home.succeed("history", "--json").json().path("result");
        assertThat(history.path("damaged")).isEmpty();
        assertThat(history.at("/entries/0/id").intValue()).isEqualTo(changes);
        home.succeed("cleanup");
        Map<String, String> after = home.files();
        after.keySet().removeIf(name -> name.startsWith("jorgex-pi/permissions-backups/"));
        assertThat(after).isEqualTo(before);
        assertThat(home.path("")).isDirectoryNotContaining("glob:**.lock");
    }

    private static int changesByRunner(Shell shell, String command) throws Exception {
        JsonNode answer = shell.run(LAUNCHER, command).onlyRecord();
        assertThat(answer.at("/error/code").asString("")).as("%s", answer).isIn("", "CONFIG_LOCKED");
        return answer.at("/result/changed").booleanValue() ? 1 : 0;
    }

    private static int changesByConsole(Sandbox home, Planner planner, Future<?> runner) {
        Bench bench = new Bench(home);
        int changes = 0;
        while (!runner.isDone()) {
            ReviewModel review = new ReviewModel(bench.workspace(), new Proposal("change", planner));
            bench.finishJobs();
            review.apply();
            bench.finishJobs();
            if (review.state().getValue() instanceof ReviewModel.Refused refused) {
                assertThat(refused.problem().code()).as("%s", refused).isEqualTo("CONFIG_LOCKED");
            } else if (review.state().getValue() instanceof ReviewModel.Done done
                    && done.outcome().historyId() > 0) {
                changes++;
            }
        }
        return changes;
    }
}
