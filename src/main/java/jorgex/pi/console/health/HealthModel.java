package jorgex.pi.console.health;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.change.Planner;
import jorgex.pi.console.parts.Count;
import jorgex.pi.console.review.Proposal;
import jorgex.pi.console.review.ReviewModel;
import jorgex.pi.console.state.Load;
import jorgex.pi.console.state.Loader;
import jorgex.pi.console.state.Workspace;
import jorgex.pi.health.Check;
import jorgex.pi.health.Health;
import jorgex.pi.health.deep.BugReport;
import jorgex.pi.health.deep.Diagnosis;
import jorgex.pi.health.deep.Fix;
import jorgex.pi.health.deep.Severity;
import jorgex.pi.host.PiSearch;
import org.jspecify.annotations.Nullable;

final class HealthModel {
    /**
     * Only what is shown, so that an unchanged report equals the last and the page is left as it is.
     *
     * @param pressing the check to attend to next, or null when all is well
     * @param isNewcomer whether there is neither a Pi nor a file of its own
     */
    record Report(
            String verdict,
            Check.State state,
            @Nullable Check pressing,
            List<Check> checks,
            List<Notice> notices,
            String bugReport,
            boolean directoryIsAbsent,
            boolean isNewcomer,
            PiSearch pi,
            Glance glance) {
        /** The finding that the verdict speaks of. Without one, the verdict is the doctor's. */
        Optional<Notice> gravest() {
            return notices.stream().filter(Notice::isPressing).findFirst();
        }

        /** What wants attention, led by what the verdict speaks of. A broken check has a finding for its cause. */
        String tally() {
            if (gravest().isPresent()) {
                return Stream.of(counted(Severity.ERROR, "error"), counted(Severity.WARNING, "warning"))
                        .flatMap(Optional::stream)
                        .collect(Collectors.joining(" · "));
            }
            String tally = Stream.of(
                            counted(Check.State.BROKEN, "broken"),
                            counted(Check.State.NEEDS_SYNC, "waiting for a sync"),
                            counted(Check.State.NOT_SET_UP, "not set up"),
                            counted(Check.State.UNKNOWN, "unknown"))
                    .flatMap(Optional::stream)
                    .collect(Collectors.joining(" · "));
            return tally.isEmpty() ? "All " + checks.size() + " checks pass" : tally;
        }

        private Optional<String> counted(Severity wanted, String noun) {
            long alike = notices.stream()
                    .filter(notice -> notice.severity() == wanted)
                    .count();
            return alike == 0 ? Optional.empty() : Optional.of(Count.of(alike, noun));
        }

        private Optional<String> counted(Check.State wanted, String words) {
            long alike =
                    checks.stream().filter(check -> check.state() == wanted).count();
            return alike == 0 ? Optional.empty() : Optional.of(alike + " " + words);
        }

        /** What lies behind the next action. One sync answers every check that waits for it. */
        String reason() {
            if (pressing == null) {
                return "The package is registered, the permission policy is in place, and nothing is in the way.";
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
        Path pointedTo = workspace.chosenPi();
        report.load(() -> read(pointedTo));
    }

    /** The repair is planned afresh, by the rules of the Pi that the finding was made for. */
    ReviewModel repair(Notice notice, Report shown) {
        Planner fix = new Fix(notice.id(), workspace.product(), shown.pi().install(), workspace.clock());
        return new ReviewModel(workspace, new Proposal("repair", "Repaired", fix, null));
    }

    private Report read(@Nullable Path pointedTo) {
        Snapshot snapshot = workspace.look();
        Health health = Health.of(snapshot);
        PiSearch pi = PiSearch.of(snapshot, pointedTo);
        boolean hasNoFiles = Stream.of(snapshot.settings(), snapshot.models(), snapshot.policy())
                .allMatch(file -> file.state().isAbsent());
        Diagnosis diagnosis = Diagnosis.of(
                snapshot, workspace.product(), pi.install(), workspace.clock().instant());
        diagnosis.setup().directories().forEach(workspace.sources()::follow);
        List<Notice> notices = diagnosis.findings().stream()
                .map(finding -> Notice.of(finding, diagnosis))
                .toList();
        boolean isTroubled = notices.stream().anyMatch(Notice::isPressing);
        return new Report(
                isTroubled ? diagnosis.verdict() : health.verdict(),
                health.state(),
                health.mostPressing(),
                health.checks(),
                notices,
                BugReport.of(diagnosis, workspace.product()),
                Files.notExists(workspace.home().directory()),
                pi.install() == null && hasNoFiles && !isTroubled && health.state() != Check.State.BROKEN,
                pi,
                Glance.of(diagnosis, workspace));
    }
}
