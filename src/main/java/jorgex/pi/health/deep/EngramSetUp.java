package jorgex.pi.health.deep;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import jorgex.pi.agent.Context7;
import jorgex.pi.agent.Engram;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.PackageEntry;
import jorgex.pi.agent.loading.Scope;
import jorgex.pi.json.Dialect;
import jorgex.pi.json.Sketch;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Engram's official set-up, once it has been begun. One that was never begun is no fault. */
final class EngramSetUp {
    private static final Sketch SERVER = Sketch.of("""
            {'mcpServers!': {'engram!': {'command!': 'filled', 'args!': ['string'], 'lifecycle!': 'lazy', 'directTools!': 'false'}}}""");
    private static final List<String> ARGUMENTS = List.of("mcp", "--tools=agent");

    private EngramSetUp() {}

    static Stream<Finding> examine(Patient patient) {
        Engram engram = Engram.find(patient.home().environment());
        if (engram.named() && engram.state() != Engram.State.READY) {
            String message = engram.state() == Engram.State.INVALID
                    ? engram.reason()
                    : Engram.VARIABLE + " does not name a program.";
            return Stream.of(Finding.of(
                    Severity.WARNING,
                    "engram-variable",
                    "Engram cannot be found",
                    message + " Pi has no memory between sessions.",
                    "Set it to the full path of the engram program, or unset it."));
        }
        JsonFile settings = patient.setup().user().settings();
        if (PackageEntry.named("gentle-engram", settings).isEmpty()) {
            return Stream.empty();
        }
        String remedy = "Run: " + patient.home().commandHere("engram setup pi");
        return Optional.ofNullable(flawIn(engram, patient)).stream()
                .map(flaw -> Finding.of(
                                Severity.WARNING,
                                "engram-set-up",
                                "Engram is half set up",
                                patient.nameOf(flaw.path()) + " " + flaw.predicate()
                                        + ". JorgeX then offers neither memory nor Context7.",
                                remedy)
                        .at(flaw.path(), flaw.position()));
    }

    private static @Nullable Flaw flawIn(Engram engram, Patient patient) {
        if (Context7.obstacleIn(patient.snapshot()) instanceof Context7.Obstacle obstacle
                && obstacle.state() == Context7.State.MISSING) {
            return obstacle.flaw();
        }
        JsonFile mcp = patient.snapshot().json(patient.home().directory().resolve("mcp.json"), Dialect.LENIENT);
        JsonNode server = mcp.value().path("mcpServers").path("engram");
        if (mcp.flaw() != null) {
            return null;
        }
        if (server.isMissingNode()) {
            return mcp.misshapen(
                    List.of(),
                    mcp.state().isAbsent()
                            ? "does not exist, though Engram's package is listed"
                            : "has no server named engram",
                    "");
        }
        if (!SERVER.fits(mcp.value())) {
            return mcp.misfitsTo(SERVER).findFirst().orElseThrow();
        }
        String command = server.path("command").stringValue();
        boolean isOfficial = Scope.strings(server.path("args")).equals(ARGUMENTS)
                && patient.home().environment().path(command.replace('\0', ' ')).isAbsolute()
                && (!engram.named()
                        || command.equals(patient.home().environment().get(Engram.VARIABLE)));
        return isOfficial
                ? null
                : mcp.misshapen(
                        List.of("mcpServers", "engram"), "starts Engram otherwise than its own set-up does", "");
    }
}
