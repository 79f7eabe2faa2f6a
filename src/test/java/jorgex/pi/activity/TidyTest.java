package jorgex.pi.activity;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import jorgex.pi.Sandbox;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.change.Sweep;
import jorgex.pi.host.PiInstall;
import jorgex.pi.host.PiProgram;
import jorgex.pi.host.trial.NewTrial;
import jorgex.pi.host.trial.Recipe;
import jorgex.pi.host.trial.Trial;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TidyTest {
    @Test
    void anOldTrialGoesUnlessItHoldsWork(@TempDir Path scratch) {
        Sandbox home = new Sandbox(scratch);
        for (String name : List.of("bare", "talked", "built")) {
            new NewTrial(
                            PiInstall.setupOf(new Snapshot(home.home(), List.of()), null),
                            new Recipe(name, List.of(), List.of(), false, false))
                    .create(new PiProgram(List.of("pi"), Map.of()));
        }
        home.write("../home/.local/share/jorgex-pi/trials/talked/agent/sessions/--p--/s.jsonl", "{}");
        home.write("../home/.local/share/jorgex-pi/trials/built/project/main.c", "");
        assertThat(new Tidy(home.home(), Clock.systemUTC()).plan().removals()).isEmpty();

        Tidy later = new Tidy(home.home(), Clock.offset(Clock.systemUTC(), Duration.ofDays(31)));
        later.apply(later.plan());
        assertThat(Trial.allIn(home.environment())).extracting(Trial::name).containsExactly("built", "talked");
    }

    @Test
    void whatAppearsAfterTheReviewStays(@TempDir Path scratch) {
        Sandbox home = new Sandbox(scratch);
        Path reviewed = home.write("../project/.ues-traces/a.jsonl", "{}");
        Tidy tidy = new Tidy(home.home(), Clock.systemUTC());
        Sweep plan = tidy.plan();
        Path later = home.write("../project/.ues-traces/b.jsonl", "{}");
        tidy.apply(plan);
        assertThat(reviewed).doesNotExist();
        assertThat(later).exists();
    }
}
