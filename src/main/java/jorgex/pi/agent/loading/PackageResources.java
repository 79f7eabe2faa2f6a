package jorgex.pi.agent.loading;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import jorgex.pi.agent.Release;
import tools.jackson.databind.JsonNode;

/** The resources of one kind that installed packages supply, by their manifests and the filters on their entries. */
record PackageResources(Setup setup, Resource kind) {
    private static final List<String> KINDS = List.of("extensions", "skills", "prompts", "themes");

    Stream<Candidate> of(Listing listing) {
        PackageSource source = listing.source();
        if (!listing.counts() || Files.isRegularFile(source.root())) {
            return Stream.empty();
        }
        JsonNode patterns = listing.entry().item().path(kind.key);
        Filter filter = new Filter(source.root(), Scope.strings(patterns));
        return files(listing).flatMap(file -> {
            Optional<Boolean> enabled = listing.onlyAdjusts()
                    ? filter.lastWord(file)
                    : Optional.of(!patterns.isArray() || (!patterns.isEmpty() && filter.admits(file)));
            return enabled.stream()
                    .map(on -> new Candidate(file, Origin.PACKAGE, source.identity(), on))
                    .map(candidate -> listing.state() == Listing.State.WRONG_VERSION
                            ? candidate.with(Reach.WRONG_VERSION)
                            : candidate);
        });
    }

    /** A manifest that lists only other kinds hides this one's directory, except from an entry with filters. */
    private Stream<Path> files(Listing listing) {
        Path root = listing.source().root();
        JsonNode manifest = listing.manifest().path("pi");
        JsonNode item = listing.entry().item();
        List<String> entries = Scope.strings(manifest.path(kind.key));
        boolean hasManifest = setup.release() == Release.V1_11_0
                ? KINDS.stream().anyMatch(any -> manifest.path(any).isArray())
                : manifest.isObject();
        boolean isConventional = item.isString()
                ? !hasManifest
                : !manifest.path(kind.key).isArray() || (entries.isEmpty() && item.has(kind.key));
        if (isConventional) {
            return kind.at(root.resolve(kind.key), setup.walk());
        }
        return entries.stream()
                .filter(entry -> !Filter.isOverride(entry))
                .flatMap(entry -> setup.walk().expand(root, entry).stream())
                .flatMap(path -> kind.at(path, setup.walk()))
                .filter(Filter.ofOverrides(root, entries)::admits);
    }
}
