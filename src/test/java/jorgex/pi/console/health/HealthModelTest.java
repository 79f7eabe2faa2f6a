package jorgex.pi.console.health;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import jorgex.pi.Sandbox;
import jorgex.pi.console.Bench;
import jorgex.pi.console.health.HealthModel.Report;
import jorgex.pi.console.look.Tone;
import jorgex.pi.console.state.Load;
import jorgex.pi.health.Check;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HealthModelTest {
    @TempDir
    Path scratch;

    @Test
    void isLoadingUntilTheBackgroundAnswersAndThenChangesOnlyWithTheFiles() {
        Sandbox sandbox = new Sandbox(scratch).installed();
        Bench bench = new Bench(sandbox);
        HealthModel model = new HealthModel(bench.workspace());
        List<Load<String>> shown = new ArrayList<>();
        model.report().subscribe(load -> shown.add(load.map(Report::verdict)));

        model.refresh();
        assertThat(shown).containsExactly(new Load.Loading<>());
        bench.finishJobs();
        model.refresh();
        bench.finishJobs();
        sandbox.succeed("sync");
        model.refresh();
        bench.finishJobs();

        assertThat(shown)
                .containsExactly(
                        new Load.Loading<>(),
                        new Load.Ready<>("Ready for a first sync"),
                        new Load.Ready<>("All is well"));
    }

    @Test
    void anEngramThatWasNeverSetUpDoesNotLookBroken() {
        Sandbox sandbox = new Sandbox(scratch).installed().set("ENGRAM_BIN", "");
        sandbox.succeed("sync");

        Report report = reportOn(sandbox);

        assertThat(report.pressing().subject()).isEqualTo(Check.Subject.ENGRAM);
        assertThat(CheckCard.toneOf(report.state())).isEqualTo(Tone.NEUTRAL);
    }

    @Test
    void theTallyLeadsWithWhatTheVerdictCounts() {
        Sandbox sandbox = new Sandbox(scratch).installed();
        sandbox.succeed("sync");
        assertThat(reportOn(sandbox).tally()).isEqualTo("All 5 checks pass");

        sandbox.set("ENGRAM_BIN", "").write("models.json", "{");
        Report report = reportOn(sandbox);

        assertThat(report.verdict()).isEqualTo("One thing needs mending");
        assertThat(report.tally()).isEqualTo("1 error");
    }

    @Test
    void tellsAnAbsentDirectoryFromAnEmptyOne() {
        Sandbox sandbox = new Sandbox(scratch);
        assertThat(reportOn(sandbox).directoryIsAbsent()).isFalse();

        sandbox.set("PI_CODING_AGENT_DIR", scratch.resolve("nowhere").toString());
        assertThat(reportOn(sandbox).directoryIsAbsent()).isTrue();
    }

    private static Report reportOn(Sandbox sandbox) {
        Bench bench = new Bench(sandbox);
        HealthModel model = new HealthModel(bench.workspace());
        model.refresh();
        bench.finishJobs();
        return ((Load.Ready<Report>) model.report().getValue()).value();
    }
}
