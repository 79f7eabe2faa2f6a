package jorgex.pi.console.health;

import java.nio.file.Files;
import java.util.List;
import java.util.stream.Collectors;
import javafx.beans.value.ObservableValue;
import jorgex.pi.console.state.Load;
import jorgex.pi.console.state.Loader;
import jorgex.pi.console.state.Workspace;
import jorgex.pi.health.Check;
import jorgex.pi.health.Health;
import org.jspecify.annotations.Nullable;

final class HealthModel {
    /**
     * Only what is shown, so that an unchanged report equals the last and the page is left as it is.
     *
     * @param pressing the check to attend to next, or null when all is well
     */
    record Report(
            String verdict,
            Check.State state,
            @Nullable Check pressing,
            List<Check> checks,
            boolean directoryIsAbsent) {
        /** What lies behind the next action. One sync answers every check that waits for it. */
        String reason() {
            if (pressing == null) {
                return "Every check passes.";
            }
            return state == Check.State.NEEDS_SYNC
                    ? checks.stream()
                            .filter(check -> check.state() == state)
                            .map(Check::summary)
                            .collect(Collectors.joining(" "))
                    : pressing.summary();
        }
    }

    private final Workspace workspace;
    private final Loader<Report> report;

    HealthModel(Workspace workspace) {
        this.workspace = workspace;
        this.report = new Loader<>(workspace.worker());
    }

    ObservableValue<Load<Report>> report() {
        return report.state();
    }

    void refresh() {
        report.load(() -> {
            Health health = Health.of(workspace.look(), workspace.product());
            boolean absent = Files.notExists(workspace.home().directory());
            return new Report(health.verdict(), health.state(), health.mostPressing(), health.checks(), absent);
        });
    }
}
