package jorgex.pi.health.deep;

import java.time.Clock;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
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
        Diagnosis before = Diagnosis.of(apart, product, pi, clock.instant());
        Finding finding = findIn(before);
        Repair repair = finding.repair();
        if (repair == null) {
            throw new Problem("NO_REPAIR", "That needs your decision: " + finding.message(), finding.remedy())
                    .refusal();
        }
        repair.steps().accept(draft);
        if (!draft.toPlan("fix").changes().isEmpty()) {
            lookAhead(finding, before, draft);
        }
        return draft.toPlan("fix");
    }

    /** A file that parses again may show a fault that it hid, or put a harmful rule into force. */
    private void lookAhead(Finding mended, Diagnosis before, Draft draft) {
        Set<String> known = before.findings().stream().map(Finding::id).collect(Collectors.toSet());
        for (Finding later :
                Diagnosis.of(draft.afterwards(), product, pi, clock.instant()).findings()) {
            boolean isNew = !known.contains(later.id());
            if (isNew && later.check().equals(PolicyRules.LIFTED)) {
                throw new Problem("NO_REPAIR", "That would put the file into force. " + later.message(), later.remedy())
                        .refusal();
            }
            if ((isNew && later.severity() == Severity.ERROR)
                    || (later.check().equals(mended.check())
                            && (isNew || later.id().equals(mended.id())))) {
                draft.caution("A fault remains afterwards: " + later.message());
            }
        }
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
                : matches.size() + " findings are of the kind " + id + ": "
                        + matches.stream().map(Finding::id).collect(Collectors.joining(", ")) + ".";
        throw new Problem(
                        "NO_SUCH_FINDING",
                        message,
                        "See their ids with: " + diagnosis.home().ourCommandHere("check"))
                .refusal();
    }
}
