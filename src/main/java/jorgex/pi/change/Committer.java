package jorgex.pi.change;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.function.Function;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Problem;
import jorgex.pi.agent.Refusal;
import jorgex.pi.agent.Snapshot;
import org.jspecify.annotations.Nullable;

/** The one way to preview and to apply a plan, for the runner and the console alike. */
public final class Committer {
    /** After this many stale plans, the next is made under the locks, where Pi cannot overtake it. */
    private static final int UNLOCKED_ATTEMPTS = 3;

    private static final int ATTEMPTS = 6;

    private final PiHome home;
    private final Clock clock;
    private final Disk disk;
    private final Function<Path, FileState> reader;

    public Committer(PiHome home, Clock clock) {
        this(home, clock, FileState::read);
    }

    /** Snapshots get their files from the reader. What is compared under the locks is always read afresh. */
    public Committer(PiHome home, Clock clock, Function<Path, FileState> reader) {
        this(home, clock, reader, new LocalDisk());
    }

    Committer(PiHome home, Clock clock, Disk disk) {
        this(home, clock, FileState::read, disk);
    }

    private Committer(PiHome home, Clock clock, Function<Path, FileState> reader, Disk disk) {
        this.reader = reader;
        this.home = home;
        this.clock = clock;
        this.disk = disk;
    }

    /** The files as Pi would find them now. */
    public Snapshot look() {
        return new Snapshot(home, List.of(), reader);
    }

    public History history() {
        return History.in(home);
    }

    /** A draft on the files as they are, for asking what a planner would make of them. */
    public Draft survey() {
        return new Draft(look(), history(), List.of());
    }

    /** A draft on the files as they will be once any interrupted run is taken back. */
    private Draft draft() {
        Recovery recovery = Recovery.neededIn(home);
        History history = new History(recovery);
        List<FileState> restored =
                recovery.reversal().stream().map(FileChange::outcome).toList();
        return new Draft(new Snapshot(home, restored, reader), history, restored);
    }

    /** What {@link #apply} would do, refusals included. It takes no lock and writes nothing. */
    public Plan preview(Planner planner) {
        return writable(planner.plan(draft()));
    }

    /** Plans and applies, planning again if a file changes in between. */
    public Outcome apply(Planner planner) {
        return commit(preview(planner), planner);
    }

    /** Applies exactly this plan, or throws {@link StalePlan} and applies none of it. */
    public Outcome applyReviewed(Plan plan) {
        // A review takes long enough for a directory to be moved away, and a new one must not be made in its place.
        if (!plan.revertsEarlierWork() && Transaction.firstChanged(plan.basis()) instanceof Path stale) {
            throw new StalePlan(stale);
        }
        return commit(writable(plan), null);
    }

    private Outcome commit(Plan plan, @Nullable Planner replanner) {
        if (!plan.changesAnything() && Files.notExists(home.directory())) {
            return new Outcome(plan, false, 0);
        }
        Transaction transaction = new Transaction(home, disk, clock.instant());
        try (transaction) {
            Plan applied = commit(plan, replanner, transaction);
            return new Outcome(applied, transaction.changed(), transaction.historyId());
        } catch (Refusal refusal) {
            throw new Refusal(refusal.problem(), transaction.changed());
        }
    }

    private Plan commit(Plan first, @Nullable Planner replanner, Transaction transaction) {
        Plan plan = first;
        for (int attempt = 1; ; attempt++) {
            transaction.prepare(plan);
            Path stale;
            try (Locks _ = Locks.take(home, plan, disk, clock)) {
                transaction.recover(plan);
                if (replanner != null && attempt > UNLOCKED_ATTEMPTS) {
                    plan = planUnderLocks(replanner);
                }
                stale = transaction.commit(plan);
            }
            if (stale == null) {
                return plan;
            }
            if (replanner == null) {
                throw new StalePlan(stale);
            }
            if (attempt == ATTEMPTS) {
                throw new Problem("CONFIG_LOCKED", stale + " keeps changing.", "Stop what writes it, and try again.")
                        .refusal();
            }
            plan = preview(replanner);
        }
    }

    /** The settings are read outright, since the lock that would suggest a torn read is our own. */
    private Plan planUnderLocks(Planner planner) {
        Snapshot snapshot = new Snapshot(home, List.of(FileState.read(home.settings())));
        return writable(planner.plan(new Draft(snapshot, history(), List.of())));
    }

    private static Plan writable(Plan plan) {
        ManagedElsewhere.check(plan.changes());
        return plan;
    }
}
