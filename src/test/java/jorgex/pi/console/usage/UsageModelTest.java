package jorgex.pi.console.usage;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import jorgex.pi.Sandbox;
import jorgex.pi.console.state.Load;
import jorgex.pi.console.state.Worker;
import jorgex.pi.console.state.Workspace;
import jorgex.pi.scratch.DemoActivity;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UsageModelTest {
    private final Deque<Runnable> answers = new ArrayDeque<>();
    private Sandbox home;
    private UsageModel model;

    @BeforeEach
    void openPage(@TempDir Path scratch) {
        home = new Sandbox(scratch);
        model = new UsageModel(new Workspace(
                Sandbox.PRODUCT, home.home(), Clock.systemUTC(), new Worker(Runnable::run, answers::add)));
    }

    @Test
    void whatIsWrittenDuringACountIsCountedAfterIt() throws Exception {
        model.refresh();
        DemoActivity.writeTo(home.home(), Instant.now());
        model.refresh();

        assertThat(sessions()).isEqualTo(new Load.Ready<>(56L));
    }

    private Load<Long> sessions() {
        while (!answers.isEmpty()) {
            answers.remove().run();
        }
        return model.usage().getValue().map(usage -> usage.totals().sessions());
    }
}
