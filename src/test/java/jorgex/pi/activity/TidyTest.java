package jorgex.pi.activity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import jorgex.pi.Sandbox;
import jorgex.pi.agent.Refusal;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.change.Sweep;
import jorgex.pi.faults.Unprivileged;
import jorgex.pi.host.PiInstall;
import jorgex.pi.host.PiProgram;
import jorgex.pi.host.trial.NewTrial;
import jorgex.pi.host.trial.Recipe;
import jorgex.pi.host.trial.Trial;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

class TidyTest {
    @Test
    void anOldTrialGoesUnlessItHoldsWork(@TempDir Path scratch) {
        Sandbox home = new Sandbox(scratch);
        home.write("skills/a/SKILL.md", "old");
        List.of("bare", "talked", "built", "edited", "instructed").forEach(name -> trialIn(home, name));
        home.write("../home/.local/share/jorgex-pi/trials/edited/agent/skills/a/SKILL.md", "new");
        home.write("../home/.local/share/jorgex-pi/trials/instructed/project/AGENTS.md", "Mine.");
        home.write("../home/.local/share/jorgex-pi/trials/talked/agent/sessions/--p--/s.jsonl", "{}");
        home.write("../home/.local/share/jorgex-pi/trials/built/project/main.c", "");
        assertThat(new Tidy(home.home(), Clock.systemUTC()).plan().removals()).isEmpty();

        Tidy later = new Tidy(home.home(), Clock.offset(Clock.systemUTC(), Duration.ofDays(31)));
        later.apply(later.plan());
        assertThat(Trial.allIn(home.environment()))
                .extracting(Trial::name)
                .containsExactly("built", "edited", "instructed", "talked");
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

    @Test
    @ExtendWith(Unprivileged.class)
    void aDeletionThatFailsSaysWhetherAnythingWent(@TempDir Path scratch) throws IOException {
        Sandbox home = new Sandbox(scratch);
        Trial trial = trialIn(home, "t");
        Path agent = trial.root().resolve("agent");
        Path project = trial.root().resolve("project");

        Files.setPosixFilePermissions(agent, PosixFilePermissions.fromString("r-x------"));
        assertThat(refusalToDelete(trial).changed()).isFalse();

        Files.setPosixFilePermissions(agent, PosixFilePermissions.fromString("rwx------"));
        Files.setPosixFilePermissions(project, PosixFilePermissions.fromString("r-x------"));
        assertThat(refusalToDelete(trial).changed()).isTrue();
        assertThat(agent).doesNotExist();
    }

    private static Refusal refusalToDelete(Trial trial) {
        return catchThrowableOfType(Refusal.class, () -> trial.deletion().apply(trial::deletion));
    }

    private static Trial trialIn(Sandbox home, String name) {
        return new NewTrial(
                        PiInstall.setupOf(new Snapshot(home.home(), List.of()), null),
                        new Recipe(name, List.of(), List.of(), false, false))
                .create(new PiProgram(List.of("pi"), Map.of()));
    }
}
