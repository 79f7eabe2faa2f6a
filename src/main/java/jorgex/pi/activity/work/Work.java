package jorgex.pi.activity.work;

import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import jorgex.pi.activity.Transcripts;
import jorgex.pi.activity.ues.Fingerprint;
import jorgex.pi.activity.ues.Ues;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Snapshot;

/** All the boards of one project. */
public final class Work {
    /** Goals live in transcripts, which are large, so only the project's latest are read. */
    private static final int SESSIONS = 100;

    private Work() {}

    public static List<Board> in(Snapshot snapshot, Instant now) {
        List<SessionState> sessions = Transcripts.ofProject(snapshot)
                .limit(SESSIONS)
                .map(SessionState::of)
                .toList();
        Ues ues = Ues.in(snapshot);
        Map<Path, String> known = new HashMap<>();
        Supplier<String> fingerprint = () -> known.computeIfAbsent(
                ues.root(), root -> Fingerprint.of(root, snapshot.home().environment()));
        return Stream.of(
                        Plans.in(snapshot),
                        new GoalPlans(snapshot, sessions).boards(),
                        sessions.stream().flatMap(Goals::in),
                        ues.runs().stream().map(run -> new UesBoard(run, ues.store(), fingerprint, now).board()),
                        QualityReceipts.in(snapshot))
                .flatMap(boards -> boards)
                .toList();
    }

    /** Where a new board would appear. */
    public static List<Path> directoriesOf(PiHome home) {
        return Stream.of("work", ".pi/plan", ".ues-work")
                .map(home.project()::resolve)
                .toList();
    }
}
