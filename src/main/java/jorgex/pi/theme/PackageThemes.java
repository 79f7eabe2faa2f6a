package jorgex.pi.theme;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import jorgex.pi.agent.PackageEntry;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.json.Dialect;
import tools.jackson.databind.JsonNode;

/** The themes that installed packages supply, by their manifests and the filters on their entries. */
record PackageThemes(Snapshot snapshot, Walk walk, Release release) {
    private static final List<String> RESOURCES = List.of("extensions", "skills", "prompts", "themes");

    private record Listed(PackageSource source, JsonNode item, boolean inProject) {
        /** Such an entry loads nothing but what its patterns name. */
        boolean onlyAdjusts() {
            return !item.path("autoload").booleanValue(true);
        }
    }

    /** The project's scope comes first. Its last entry for a package counts, or else the user's first. */
    Stream<Candidate> in(List<Scope> scopes) {
        Map<String, Listed> chosen = new LinkedHashMap<>();
        List<Listed> adjusted = new ArrayList<>();
        for (Listed listed : scopes.stream().flatMap(PackageThemes::listedIn).toList()) {
            String identity = listed.source().identity();
            Listed earlier = chosen.get(identity);
            if (earlier == null || listed.inProject()) {
                chosen.put(identity, listed);
            } else if (earlier.inProject() && earlier.onlyAdjusts()) {
                chosen.put(identity, new Listed(listed.source(), earlier.item(), true));
                adjusted.add(listed);
            }
        }
        return Stream.concat(chosen.values().stream(), adjusted.stream()).flatMap(this::themesOf);
    }

    private static Stream<Listed> listedIn(Scope scope) {
        return Scope.items(scope.settings().value().path("packages")).flatMap(item -> {
            String source = (item.isString() ? item : item.path("source")).stringValue("");
            return source.isEmpty()
                    ? Stream.empty()
                    : PackageSource.of(new PackageEntry(0, source, item), scope)
                            .map(found -> new Listed(found, item, scope.isProject()));
        });
    }

    private Stream<Candidate> themesOf(Listed listed) {
        PackageSource source = listed.source();
        if (Files.isRegularFile(source.root())) {
            return Stream.empty();
        }
        JsonNode manifest = snapshot.json(source.root().resolve("package.json"), Dialect.STRICT)
                .value();
        JsonNode patterns = listed.item().path("themes");
        Filter filter = new Filter(source.root(), Scope.strings(patterns));
        boolean isStale = !source.pin().isEmpty()
                && !source.pin().equals(manifest.path("version").stringValue(""));
        return files(listed, manifest.path("pi")).flatMap(file -> {
            Optional<Boolean> enabled = listed.onlyAdjusts()
                    ? filter.lastWord(file)
                    : Optional.of(!patterns.isArray() || (!patterns.isEmpty() && filter.admits(file)));
            return enabled.stream()
                    .map(on -> new Candidate(file, Origin.PACKAGE, source.identity(), on))
                    .map(candidate -> isStale ? candidate.with(Reach.WRONG_VERSION) : candidate);
        });
    }

    /** A manifest that lists other resources but no themes hides {@code themes/}, except from an entry with filters. */
    private Stream<Path> files(Listed listed, JsonNode manifest) {
        Path root = listed.source().root();
        List<String> entries = Scope.strings(manifest.path("themes"));
        boolean hasManifest = release == Release.V1_11_0
                ? RESOURCES.stream().anyMatch(kind -> manifest.path(kind).isArray())
                : manifest.isObject();
        boolean isConventional = listed.item().isString()
                ? !hasManifest
                : !manifest.path("themes").isArray()
                        || (entries.isEmpty() && listed.item().has("themes"));
        if (isConventional) {
            return walk.deep(root.resolve("themes")).stream();
        }
        return entries.stream()
                .filter(entry -> !Filter.isOverride(entry))
                .flatMap(entry -> walk.expand(root, entry).stream())
                .flatMap(path -> walk.deep(path).stream())
                .filter(Filter.ofOverrides(root, entries)::admits);
    }
}
