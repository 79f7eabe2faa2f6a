package jorgex.pi.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;
import jorgex.pi.Sandbox;
import jorgex.pi.agent.Environment;
import jorgex.pi.agent.PiHome;
import jorgex.pi.branding.Reveal;
import jorgex.pi.change.Committer;
import jorgex.pi.change.HistoryEntry;
import jorgex.pi.lifecycle.Lifecycle;
import jorgex.pi.lifecycle.Ownership;
import jorgex.pi.scratch.DemoHome;
import org.junit.jupiter.api.Test;

class DemoTest {
    @Test
    void keepsOnlyTheWishForStillnessOfTheUsersEnvironment() {
        Map<String, String> variables = Map.of("JORGEX_PI_MOTION", "reduce", "PI_CODING_AGENT_DIR", "/real");

        PiHome demo = Demo.open(Sandbox.PRODUCT, Clock.systemUTC(), new Environment(variables, Path.of("/"), "/"));

        assertThat(Reveal.isWanted(demo.environment())).isFalse();
        assertThat(demo.environment().variables()).doesNotContainKey("PI_CODING_AGENT_DIR");
        assertThat(demo.settings()).exists().startsWith(demo.environment().home());
    }

    @Test
    void hasAPastEveryKindOfOwnerAndASyncStillToDo() {
        Lifecycle lifecycle = new Lifecycle(Sandbox.PRODUCT);
        try (DemoHome demo = DemoHome.create()) {
            Demo.live(demo, lifecycle, Clock.systemUTC());
            Committer committer = new Committer(demo.home(), Clock.systemUTC());

            assertThat(committer.history().entries().map(HistoryEntry::command))
                    .containsExactly("undo", "cleanup", "sync", "sync");
            assertThat(Ownership.in(committer.survey(), Sandbox.PRODUCT).rows())
                    .extracting(Ownership.Row::owner)
                    .contains(
                            Ownership.Owner.OURS,
                            Ownership.Owner.YOURS,
                            Ownership.Owner.RELEASED,
                            Ownership.Owner.ABSENT);
            assertThat(committer.preview(lifecycle.sync(false)).changes())
                    .anyMatch(change -> change.path().equals(demo.home().models()));
        }
    }
}
