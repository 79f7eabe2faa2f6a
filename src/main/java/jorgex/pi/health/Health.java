package jorgex.pi.health;

import java.util.List;
import java.util.stream.Stream;
import jorgex.pi.agent.Engram;
import jorgex.pi.agent.Problem;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.health.Check.State;
import jorgex.pi.health.Inspection.Failure;
import org.jspecify.annotations.Nullable;

/** The doctor's five checks, and what they come to. */
public record Health(Inspection inspection, List<Check> checks) {
    private static final List<State> MOST_PRESSING_FIRST = List.of(State.BROKEN, State.NEEDS_SYNC, State.NOT_SET_UP);

    /** For people: the five, after whatever else would stop a sync. */
    public static Health of(Snapshot snapshot) {
        Health five = ofContract(snapshot);
        return new Health(
                five.inspection,
                Stream.concat(ModelsCheck.ifBroken(snapshot).stream(), five.checks.stream())
                        .toList());
    }

    /** Exactly the contract's five checks. */
    public static Health ofContract(Snapshot snapshot) {
        Inspection inspection = Inspection.of(snapshot);
        return new Health(
                inspection,
                List.of(
                        PackageCheck.of(inspection),
                        EngramCheck.of(inspection),
                        Context7Check.of(inspection),
                        PermissionsCheck.of(inspection),
                        ExperienceCheck.of(inspection)));
    }

    /** The check to attend to next, whose remedy is the next action; null when all is well. */
    public @Nullable Check mostPressing() {
        for (State state : MOST_PRESSING_FIRST) {
            for (Check check : checks) {
                if (check.state() == state) {
                    return check;
                }
            }
        }
        return null;
    }

    public State state() {
        Check check = mostPressing();
        return check == null ? State.OK : check.state();
    }

    /** One line for people. */
    public String verdict() {
        long alike = checks.stream().filter(check -> check.state() == state()).count();
        return switch (state()) {
            case OK, UNKNOWN -> "All is well";
            case BROKEN -> alike == 1 ? "One thing needs mending" : alike + " things need mending";
            case NEEDS_SYNC -> "Ready for a first sync";
            case NOT_SET_UP ->
                "Nothing is broken, but " + (alike == 1 ? "one part is" : alike + " parts are") + " not set up";
        };
    }

    /** Why {@code doctor} fails: the first check that does not pass. */
    public @Nullable Failure failure() {
        for (Check check : checks) {
            if (!check.passes()) {
                return switch (check.subject()) {
                    case PERMISSIONS, EXPERIENCE -> inspection.receiptFailure();
                    case ENGRAM ->
                        inspection.engram().state() == Engram.State.INVALID
                                ? inspection.invalidEngram()
                                : unhealthy(check);
                    case PACKAGE, CONTEXT7, MODELS -> unhealthy(check);
                };
            }
        }
        return null;
    }

    private static Failure unhealthy(Check check) {
        String message = check.summary() + " (" + check.evidence() + ")";
        String remedy = check.remedy();
        return new Failure(
                "doctor", new Problem("UNHEALTHY", message, remedy == null ? "Mend settings.json." : remedy));
    }
}
