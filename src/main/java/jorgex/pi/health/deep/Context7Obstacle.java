package jorgex.pi.health.deep;

import java.nio.file.Path;
import java.util.stream.Stream;
import jorgex.pi.agent.Context7;
import jorgex.pi.agent.Registration;
import jorgex.pi.agent.loading.McpServers;

/** What keeps JorgeX from registering its Context7 server, and so stops a sync. To others it is no fault. */
final class Context7Obstacle {
    private Context7Obstacle() {}

    static Stream<Finding> examine(Patient patient) {
        Context7.Obstacle obstacle = Context7.obstacleIn(patient.snapshot());
        if (obstacle == null
                || obstacle.state() == Context7.State.MISSING
                || obstacle.isBrokenSettings()
                || isReportedElsewhere(obstacle, patient)) {
            return Stream.empty();
        }
        boolean isRegistered = Registration.in(patient.snapshot()).entry() != null;
        String consequence = "So JorgeX cannot register Context7, and sync refuses to run.";
        return Stream.of(Finding.of(
                isRegistered ? Severity.WARNING : Severity.INFO,
                "context7-blocked",
                "Context7 is blocked",
                obstacle.flaw(),
                consequence,
                patient.home()));
    }

    private static boolean isReportedElsewhere(Context7.Obstacle obstacle, Patient patient) {
        Path path = obstacle.flaw().path();
        return path.equals(patient.home().settings())
                || McpServers.in(patient.setup()).files().stream()
                        .anyMatch(file -> file.path().equals(path) && file.flaw() != null);
    }
}
