package jorgex.pi.activity.work;

import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import jorgex.pi.activity.Transcripts;
import jorgex.pi.activity.ues.Fingerprint;
import jorgex.pi.activity.ues.Ues;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.agent.Tree;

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
                        QualityReceipts.in(snapshot),
                        closed(snapshot, ues))
                .flatMap(boards -> boards)
                .toList();
    }

    /** A board in place of those that a directory may hold, if we may not look into it. */
    private static Stream<Board> closed(Snapshot snapshot, Ues ues) {
        Path project = snapshot.home().project();
        Map<Path, Board> boards = new LinkedHashMap<>();
        BiConsumer<Board.Kind, Path> examine = (kind, directory) -> Tree.closureAt(directory)
                .ifPresent(flaw -> boards.putIfAbsent(
                        flaw.path(),
                        Board.unreadable(
                                kind, String.valueOf(flaw.path().getFileName()), flaw.path(), Documents.why(flaw))));
        examine.accept(Board.Kind.PLAN, project.resolve("work"));
        examine.accept(Board.Kind.GOAL_PLAN, project.resolve(".pi/plan"));
        examine.accept(Board.Kind.GOAL, Transcripts.ownDirectoryOf(snapshot));
        examine.accept(Board.Kind.UES, ues.root().resolve(".ues-work"));
        Tree.childrenOf(ues.root().resolve(".ues-work")).forEach(run -> examine.accept(Board.Kind.UES, run));
        return boards.values().stream();
    }

    /** Where a new board would appear. */
    public static List<Path> directoriesOf(PiHome home) {
        return Stream.of("work", ".pi/plan", ".ues-work")
                .map(home.project()::resolve)
                .toList();
    }
}
