package jorgex.pi.health.deep;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jorgex.pi.agent.loading.Listing;
import jorgex.pi.agent.loading.PackageSource;
import tools.jackson.databind.JsonNode;

/**
 * One extension that arrives twice: from two sources, or listed beside a package that bundles it. Their tools then
 * clash. Unrelated extensions can clash too, which only running them would show.
 */
final class PackageClashes {
    private static final String STOPS = " If both register the same tool, Pi stops at start.";

    private PackageClashes() {}

    static Stream<Finding> examine(Patient patient) {
        List<Listing> running = patient.setup().packages().stream()
                .filter(PackageClashes::hasExtensions)
                .toList();
        Map<String, Listing> bundlers = new HashMap<>();
        running.forEach(listing -> listing.bundled().forEach(name -> bundlers.putIfAbsent(name, listing)));
        Map<String, Listing> first = new HashMap<>();
        return running.stream().flatMap(listing -> {
            Listing bundler = bundlers.get(listing.shortName());
            // Two authors publish a pi-subagents, and a fork under another scope has the same tools.
            Listing earlier = first.putIfAbsent(
                    listing.shortName().equals("pi-subagents") ? listing.shortName() : listing.name(), listing);
            Finding finding =
                    bundler != null ? bundled(listing, bundler) : earlier != null ? twoSources(listing, earlier) : null;
            return Stream.ofNullable(finding)
                    .map(found -> found.about(listing.entry().source())
                            .at(listing.scope().settings(), listing.entry().path()));
        });
    }

    /** A path that leads nowhere loads nothing, and neither does a package of skills or themes alone. */
    private static boolean hasExtensions(Listing listing) {
        JsonNode manifest = listing.manifest().path("pi");
        boolean isLost =
                listing.state() == Listing.State.MISSING && listing.source().kind() == PackageSource.Kind.LOCAL;
        return listing.runsCode()
                && !isLost
                && (manifest.isEmpty() || !manifest.path("extensions").isEmpty());
    }

    private static Finding bundled(Listing listing, Listing bundler) {
        String message = bundler.title() + " already bundles " + listing.shortName() + ", and " + listing.title()
                + " loads one again." + STOPS;
        // An entry of the user's also serves the projects that lack this bundle.
        boolean isSpare = bundler.state() == Listing.State.LOADED
                && (listing.scope().isProject() || !bundler.scope().isProject());
        return Finding.of(
                        Severity.ERROR,
                        "package-bundled",
                        "A package is loaded twice",
                        message,
                        "Delete this entry, or keep it for its other resources with \"extensions\": [].")
                .repairedBy(
                        isSpare
                                ? Repairs.removing(
                                        "Remove the separate entry",
                                        listing.scope().settings(),
                                        listing.entry().path())
                                : null);
    }

    private static Finding twoSources(Listing listing, Listing earlier) {
        boolean areRivals = listing.shortName().equals("pi-subagents");
        String message = earlier.title() + " and " + listing.title()
                + (areRivals ? " each supply subagents." : " are both " + listing.name() + ", and Pi loads both.")
                + STOPS;
        return Finding.of(
                Severity.ERROR,
                areRivals ? "package-rivals" : "package-two-sources",
                areRivals ? "Two subagent packages compete" : "One package from two sources",
                message,
                "Keep the one that you want, and delete the other's entry.");
    }
}
