package jorgex.pi.agent.loading;

import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jorgex.pi.agent.PackageEntry;
import jorgex.pi.agent.Product;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.json.Dialect;
import jorgex.pi.json.Json;
import jorgex.pi.json.Secrets;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * One entry of {@code packages}, and what Pi makes of it.
 *
 * @param source where its files are; for an entry that only adjusts the user's, where that one's are
 * @param manifest its package.json, or an empty object
 * @param rival the entry for the same package that Pi takes instead
 */
public record Listing(
        Scope scope,
        PackageEntry entry,
        PackageSource source,
        JsonNode manifest,
        State state,
        @Nullable PackageEntry rival) {
    private static final Pattern BUNDLED = Pattern.compile("node_modules/(?:@[^/]+/)?([^/]+)");

    /** Of a path. A commit after it is no secret, though it looks like one. */
    private static final Pattern SEGMENT = Pattern.compile("(?<=/)[^/@#]+");

    public enum State {
        LOADED("Loaded", "Pi loads it."),
        MISSING("Missing", "It is not on disk."),
        WRONG_VERSION("Wrong version", "The installed version is not the one that is pinned."),
        TWIN("Listed twice", "Pi uses another entry for it in the same file."),
        OVERRIDDEN("Overridden", "The project lists it too, and Pi uses that entry."),
        UNTRUSTED("Not trusted", "Pi loads a project's packages only once you trust the project.");

        private final String word;
        private final String explanation;

        State(String word, String explanation) {
            this.word = word;
            this.explanation = explanation;
        }

        public String word() {
            return word;
        }

        public String explanation() {
            return explanation;
        }
    }

    /** The project's last entry for a package counts, or else the user's first. */
    static List<Listing> in(Setup setup, List<Scope> heeded) {
        List<Listing> all = Stream.of(setup.project(), setup.user())
                .flatMap(scope -> PackageEntry.in(scope.settings()).stream()
                        .flatMap(entry -> PackageSource.of(entry, scope)
                                .map(source -> scope.isProject() ? source : source.orIn(setup.globalModules()))
                                .map(source ->
                                        new Listing(scope, entry, source, Json.object(), State.UNTRUSTED, null))))
                .toList();
        Map<String, Listing> users = new HashMap<>();
        Map<String, Listing> projects = new HashMap<>();
        for (Listing listing : all) {
            if (!listing.scope.isProject()) {
                users.putIfAbsent(listing.source.identity(), listing);
            } else if (heeded.size() > 1) {
                projects.put(listing.source.identity(), listing);
            }
        }
        return all.stream()
                .map(listing -> listing.judged(
                        users.get(listing.source.identity()),
                        projects.get(listing.source.identity()),
                        setup.snapshot()))
                .toList();
    }

    private Listing judged(@Nullable Listing users, @Nullable Listing projects, Snapshot snapshot) {
        Listing chosen = scope.isProject() ? projects : users;
        PackageSource place = scope.isProject() && onlyAdjusts() && users != null ? users.source : source;
        JsonNode found = Files.isRegularFile(place.root())
                ? Json.object()
                : snapshot.json(place.root().resolve("package.json"), Dialect.STRICT)
                        .value();
        if (chosen == null) {
            return new Listing(scope, entry, place, found, State.UNTRUSTED, null);
        }
        if (chosen.entry.index() != entry.index()) {
            return new Listing(scope, entry, place, found, State.TWIN, chosen.entry);
        }
        if (!scope.isProject() && projects != null && !projects.onlyAdjusts()) {
            return new Listing(scope, entry, place, found, State.OVERRIDDEN, projects.entry);
        }
        boolean isStale = !place.pin().isEmpty()
                && !place.pin().equals(found.path("version").stringValue(""));
        return new Listing(
                scope,
                entry,
                place,
                found,
                !Files.exists(place.root()) ? State.MISSING : isStale ? State.WRONG_VERSION : State.LOADED,
                null);
    }

    /** Whether Pi goes by this entry, and fetches it if it must. */
    public boolean counts() {
        return state == State.LOADED || state == State.MISSING || state == State.WRONG_VERSION;
    }

    /** Whether its extensions run, or will once it is fetched. */
    public boolean runsCode() {
        boolean isFilteredOut = entry.item().path("extensions").isArray()
                && !declaredExtensions().isEmpty()
                && extensions().isEmpty();
        return counts() && !onlyAdjusts() && !entry.withholdsAll("extensions") && !isFilteredOut;
    }

    /** The extensions that its manifest names and its filter lets through. A directory or a pattern always passes. */
    public List<String> extensions() {
        Filter filter = new Filter(source.root(), Scope.strings(entry.item().path("extensions")));
        return declaredExtensions().stream()
                .filter(path -> !path.matches("[\\w@./-]+\\.[jt]s")
                        || filter.admits(source.root().resolve(path).normalize()))
                .toList();
    }

    private List<String> declaredExtensions() {
        return Scope.strings(manifest.path("pi").path("extensions"));
    }

    /** Such an entry loads nothing but what its patterns name. */
    boolean onlyAdjusts() {
        return !entry.item().path("autoload").booleanValue(true);
    }

    /** The source as written, without the login or token that an address may hold. */
    public String title() {
        String address = entry.sourceWithoutLogin();
        if (source.kind() == PackageSource.Kind.NPM
                ? !isAddress()
                : !entry.source().matches("(?s).*[:@].*")) {
            return address;
        }
        return SEGMENT.matcher(address)
                .replaceAll(segment -> Matcher.quoteReplacement(Secrets.maskName(segment.group())));
    }

    /** Whether it says where its files come from, unlike a name in the npm registry. */
    public boolean isAddress() {
        return source.kind() == PackageSource.Kind.NPM
                ? entry.source().lastIndexOf(':') >= "npm:".length()
                : entry.source().contains("/");
    }

    /** What it calls itself, or else what its source calls it. */
    public String name() {
        String bySource = source.kind() == PackageSource.Kind.NPM
                ? source.identity().substring("npm:".length())
                : String.valueOf(source.root().getFileName());
        return manifest.path("name").stringValue(bySource);
    }

    /** Its name without a scope. */
    public String shortName() {
        return name().substring(name().lastIndexOf('/') + 1);
    }

    /** The short names of the other packages whose extensions it loads from inside itself. */
    public Set<String> bundled() {
        if (source.identity().equals("npm:" + Product.NAME)) {
            return Set.of("pi-permission-system", "rpiv-ask-user-question", "pi-subagents", "pi-web-access", "pi-goal");
        }
        return extensions().stream()
                .flatMap(path -> BUNDLED.matcher(path).results())
                .map(found -> found.group(1))
                .collect(Collectors.toSet());
    }

    /** Empty if it is not on disk or states none. */
    public String installedVersion() {
        return manifest.path("version").stringValue("");
    }

    /** Its filters in a few words, such as "no skills". An empty filter differs from none. */
    public List<String> filters() {
        return Stream.of("extensions", "skills", "prompts", "themes")
                .filter(kind -> entry.item().path(kind).isArray())
                .map(kind -> (entry.item().path(kind).isEmpty() ? "no " : "some ") + kind)
                .toList();
    }
}
