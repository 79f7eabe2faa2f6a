package jorgex.pi.health.deep;

import java.nio.file.Path;
import java.util.stream.Stream;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.json.Dialect;
import jorgex.pi.json.Sketch;

/** The settings of two companion extensions, Goal and Web Access. */
final class CompanionFiles {
    private static final FileRole GOAL = new FileRole(
            Severity.WARNING,
            "goal-config",
            "Goal's settings are rejected",
            "One wrong value discards the whole file: pi-goal uses its defaults, and JorgeX leaves Goal out.",
            Dialect.STRICT);
    private static final Sketch GOAL_SHAPE = Sketch.of("""
            {'toolVisibility': 'always|after-first-goal', 'rpc': {'enabled': 'boolean'},
             'continuationLimits': {'automaticTurns noProgressTurns': 'count|null'}}""");

    private static final FileRole WEB = new FileRole(
            Severity.WARNING,
            "web-search-config",
            "Web Access cannot use its settings",
            "Web Access goes without your choice.",
            Dialect.STRICT);
    private static final Sketch WEB_SHAPE =
            Sketch.of("{'workflow': 'none|summary-review|auto-summary', 'tools toolNames ssrf': 'object'}");

    private CompanionFiles() {}

    static Stream<Finding> examine(Patient patient) {
        Snapshot snapshot = patient.snapshot();
        JsonFile goal = snapshot.json(patient.home().directory().resolve("pi-goal.json"), Dialect.STRICT);
        JsonFile web = snapshot.json(patient.home().webSearch(), Dialect.STRICT);
        return Stream.of(
                        GOAL.examine(goal, GOAL_SHAPE, patient),
                        WEB.examine(web, WEB_SHAPE, patient),
                        outOfReach(web, patient))
                .flatMap(findings -> findings);
    }

    /** Merely exporting Pi's default directory changes which file Web Access reads. */
    private static Stream<Finding> outOfReach(JsonFile read, Patient patient) {
        Path beside = patient.home().directory().resolve("web-search.json");
        Path stray = read.path().equals(beside) ? patient.home().directory().resolveSibling("web-search.json") : beside;
        if (!read.state().isAbsent() || patient.snapshot().file(stray).isAbsent()) {
            return Stream.empty();
        }
        String wanted = patient.home().environment().abbreviate(read.path());
        String message = "Web Access reads " + wanted + ", which does not exist, and not this file. Whether "
                + PiHome.VARIABLE + " is set decides between them.";
        return Stream.of(Finding.of(
                        Severity.WARNING,
                        "web-search-elsewhere",
                        "web-search.json is in the wrong place",
                        message,
                        "Move it to " + wanted + ".")
                .at(stray));
    }
}
