package jorgex.pi.console.configuration;

import java.util.List;
import java.util.stream.Stream;
import jorgex.pi.agent.Product;
import jorgex.pi.agent.loading.Listing;
import jorgex.pi.agent.loading.Setup;
import jorgex.pi.console.look.Tone;
import jorgex.pi.console.parts.Status;
import jorgex.pi.lifecycle.bundle.Agent;
import jorgex.pi.lifecycle.bundle.Capability;
import jorgex.pi.lifecycle.bundle.Companion;
import jorgex.pi.policy.PermissionSystem;
import org.kordamp.ikonli.feather.Feather;

/** What our package brings: its agents with their boundaries, and what it can vouch for. */
record JorgeXEntries(Setup setup, Product product) {
    List<Entry> all() {
        boolean runs = setup.packages().stream()
                .anyMatch(listing -> listing.entry().isPlaced() && listing.state() == Listing.State.LOADED);
        boolean hasSubagents =
                setup.packages().stream().anyMatch(listing -> Companion.SUBAGENTS.isIn(listing) && listing.runsCode());
        return Stream.concat(
                        Agent.of(product).stream().map(agent -> of(agent, runs && hasSubagents)),
                        Stream.of(Capability.values())
                                .map(capability ->
                                        of(capability, capability.isMet(runs, PermissionSystem.isLoadedIn(setup)))))
                .toList();
    }

    private static Entry of(Agent agent, boolean isInstalled) {
        Status status = agent.isPrimary()
                ? new Status(Tone.NEUTRAL, Feather.MOON, "Dormant")
                : isInstalled ? new Status(Tone.SUCCESS, "Runnable") : new Status(Tone.NEUTRAL, "Not installed");
        String shell = switch (agent.shell()) {
            case NONE -> "memory only";
            case GIT_READ -> "no shell";
            case FULL -> "shell";
        };
        return new Entry(
                "JorgeX agents",
                "agent " + agent.name(),
                agent.name(),
                agent.shell() == Agent.Shell.NONE ? shell : (agent.writes() ? "writes" : "reads") + ", " + shell,
                status,
                agent.description(),
                Entries.facts(
                        "Shell",
                        agent.shell().description(),
                        "Tools",
                        agent.tools().isEmpty() ? "Pi's own, and Engram's" : String.join(", ", agent.tools()),
                        "Skills",
                        String.join(", ", agent.skills()),
                        "Tier",
                        agent.tier()),
                List.of());
    }

    private static Entry of(Capability capability, boolean isMet) {
        return new Entry(
                "Quality capabilities",
                "capability " + capability.id(),
                capability.id(),
                capability.state(isMet),
                isMet ? new Status(Tone.ACCENT, "Declared") : new Status(Tone.NEUTRAL, "Unavailable"),
                capability.reason(isMet) + " This is what the files promise; a session reports for itself.",
                Entries.facts("State", capability.state(isMet), "Event", "jorgex:quality-capabilities"),
                List.of());
    }
}
