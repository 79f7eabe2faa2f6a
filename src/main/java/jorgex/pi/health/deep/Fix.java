package jorgex.pi.health.deep;

import java.time.Clock;
import java.util.List;
import jorgex.pi.agent.Problem;
import jorgex.pi.agent.Product;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.change.Draft;
import jorgex.pi.change.Plan;
import jorgex.pi.change.Planner;
import jorgex.pi.host.PiInstall;
import org.jspecify.annotations.Nullable;

/**
 * Plans the repair of one finding, as the files are now.
 *
 * @param id a finding's id, or the name of a check that has only one finding
 */
public record Fix(String id, Product product, @Nullable PiInstall pi, Clock clock) implements Planner {
    @Override
    public Plan plan(Draft draft) {
        // A repair rests on its own file alone, so the hundreds that the checks read stay out of the plan's basis.
        Snapshot apart = new Snapshot(draft.home(), draft.snapshot().filesRead());
        Finding finding = findIn(Diagnosis.of(apart, product, pi, clock.instant()));
        Repair repair = finding.repair();
        if (repair == null) {
            throw new Problem("NO_REPAIR", "That needs your decision: " + finding.message(), finding.remedy())
                    .refusal();
        }
        repair.steps().accept(draft);
        return draft.toPlan("fix");
    }

    private Finding findIn(Diagnosis diagnosis) {
        List<Finding> matches = diagnosis.findings().stream()
                .filter(finding -> finding.id().equals(id) || finding.check().equals(id))
                .toList();
        if (matches.size() == 1) {
            return matches.getFirst();
        }
        String message = matches.isEmpty()
                ? "There is no finding " + id + ". It may be mended already."
                : matches.size() + " findings are of the kind " + id + ".";
        throw new Problem(
                        "NO_SUCH_FINDING",
                        message,
                        "See their ids with: " + diagnosis.home().ourCommandHere("check"))
                .refusal();
    }
}
