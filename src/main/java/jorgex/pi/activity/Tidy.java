package jorgex.pi.activity;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import jorgex.pi.activity.ues.Surplus;
import jorgex.pi.activity.ues.Ues;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Problem;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.change.Sweep;
import jorgex.pi.host.trial.Trial;

/** Plans the removal of what can be rebuilt: a project's UES surplus, and trials that nobody has touched for long. */
public record Tidy(PiHome home, Clock clock) {
    private static final Duration OLD = Duration.ofDays(30);

    public Sweep plan() {
        Instant now = clock.instant();
        Ues ues = Ues.in(new Snapshot(home, List.of()));
        ues.liveLease(now).ifPresent(lease -> {
            throw new Problem(
                            "RUN_ACTIVE",
                            "A UES run may be going on, by "
                                    + home.environment().abbreviate(lease) + ".",
                            "Tidy up when it has finished. If that file is broken, mend or delete it.")
                    .refusal();
        });
        Surplus surplus = new Surplus(ues, now);
        List<String> leftAlone =
                new ArrayList<>(List.of("Transcripts, sandboxes, plans, memories and the evidence that they need."));
        List<Sweep.Removal> removals = new ArrayList<>(surplus.removals(leftAlone));
        leftAlone.addAll(Trial.unreadableIn(home.environment()));
        for (Trial trial : Trial.allIn(home.environment())) {
            if (trial.lastUsed().isBefore(now.minus(OLD))) {
                if (trial.holdsWork()) {
                    leftAlone.add(
                            "The trial " + trial.name() + ", which is old, but holds transcripts or changes of yours.");
                } else {
                    removals.add(trial.removal("Trials unused for " + OLD.toDays() + " days"));
                }
            }
        }
        return new Sweep(List.copyOf(removals), List.copyOf(leftAlone), surplus.lock());
    }

    public Sweep apply(Sweep reviewed) {
        return reviewed.apply(this::plan);
    }
}
