package jorgex.pi.change;

import static jorgex.pi.Sandbox.MAPPER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import jorgex.pi.Sandbox;
import jorgex.pi.lifecycle.Lifecycle;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The writer among other writers. */
class RivalsTest {
    private static final Planner SYNC = new Lifecycle(Sandbox.PRODUCT).sync(false);

    private Sandbox home;

    @BeforeEach
    void makeHome(@TempDir Path scratch) {
        home = new Sandbox(scratch).registered();
    }

    @Test
    void aReviewedPlanThatWentStaleIsNotApplied() {
        Committer committer = new Committer(home.home(), Clock.systemUTC());
        Plan reviewed = committer.preview(SYNC);
        home.write("settings.json", "{\"theme\": \"light\"}");
        Map<String, String> before = home.allFiles();

        assertThatExceptionOfType(StalePlan.class)
                .isThrownBy(() -> committer.applyReviewed(reviewed))
                .satisfies(stale -> assertThat(stale.file()).isEqualTo(home.path("settings.json")));
        assertThat(home.allFiles()).isEqualTo(before);
    }

    @Test
    void theRunnerGetsThroughEvenIfPiWritesBeforeEveryLock() {
        AtomicInteger writes = new AtomicInteger();
        watching((step, path) -> {
                    if (step.equals("createDirectory") && path.endsWith("settings.json.lock")) {
                        home.write("settings.json", "{\"writes\": " + writes.incrementAndGet() + "}");
                    }
                })
                .apply(SYNC);

        assertThat(writes.get()).isGreaterThan(1);
        assertThat(MAPPER.readTree(home.read("settings.json")).path("writes").asInt())
                .isEqualTo(writes.get());
        assertThat(home.read("settings.json")).contains("JorgeX");
    }

    @Test
    void anEditorsSaveWhileTheJournalIsFlushedIsKept() {
        watching((step, path) -> {
                    if (step.equals("flush") && path.endsWith("history") && home.read("models.json") == null) {
                        home.write("models.json", "{\"providers\": {}, \"saved\": true}");
                    }
                })
                .apply(SYNC);

        assertThat(home.read("models.json")).contains("saved", "872000");
    }

    @Test
    void theLocksAreTakenInPisOrderAndNoFileIsWrittenUnderThem() {
        List<String> steps = new ArrayList<>();
        watching((step, path) -> steps.add(
                        path.toString().endsWith(".lock") ? path.getFileName().toString() : step))
                .apply(SYNC);

        List<String> locked =
                steps.subList(steps.indexOf("settings.json.lock"), steps.lastIndexOf("settings.json.lock"));
        assertThat(locked).startsWith("settings.json.lock", "models.json.lock").endsWith("models.json.lock");
        assertThat(locked).contains("rename").doesNotContain("create", "createLike");
        assertThat(Collections.frequency(locked, "rename")).isEqualTo(Collections.frequency(steps, "rename") - 1);
    }

    @Test
    void ofEightAtOnceExactlyOneDoesTheWork() throws InterruptedException {
        Callable<Sandbox.Answer> sync = () -> home.succeed("sync");
        try (ExecutorService runners = Executors.newFixedThreadPool(8)) {
            assertThat(runners.invokeAll(Collections.nCopies(8, sync)))
                    .map(Future::resultNow)
                    .filteredOn(answer -> answer.json().at("/result/changed").asBoolean())
                    .hasSize(1);
        }
        assertThat(home.allFiles().keySet()).noneMatch(name -> name.endsWith(".tmp"));
    }

    @Test
    void historyKeepsOnlyTheLatestEntries() throws IOException {
        for (int round = 0; round <= History.LIMIT / 2; round++) {
            home.succeed("sync");
            home.succeed("cleanup");
        }
        try (var files = Files.list(home.path("jorgex-pi/history"))) {
            assertThat(files.map(file -> file.getFileName().toString()))
                    .hasSize(History.LIMIT)
                    .contains("3.json", "102.json");
        }
    }

    /** A committer that tells of each step just before it takes it. */
    private Committer watching(BiConsumer<String, Path> rival) {
        return new Committer(home.home(), Clock.systemUTC(), FaultyDisk.of((_, step, arguments) -> {
            rival.accept(step.getName(), (Path) arguments[0]);
            return FaultyDisk.onTheRealDisk(step, arguments);
        }));
    }
}
