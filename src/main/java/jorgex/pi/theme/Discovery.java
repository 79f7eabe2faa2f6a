package jorgex.pi.theme;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.json.Dialect;
import tools.jackson.databind.JsonNode;

/** Gathers theme files from the settings, the directories and the packages of the user and the project. */
final class Discovery {
    private final Snapshot snapshot;
    private final Walk walk = new Walk();
    private final PackageThemes packages;
    private final Scope user;
    private final Scope project;
    private final JsonFile trust;

    Discovery(Snapshot snapshot, Release release) {
        packages = new PackageThemes(snapshot, walk, release);
        this.snapshot = snapshot;
        PiHome home = snapshot.home();
        Path directory = home.project().resolve(".pi");
        JsonFile settings = JsonFile.parseSettings(snapshot.file(directory.resolve("settings.json")), Dialect.STRICT);
        user = new Scope(false, home.directory(), snapshot.settings(), home.environment());
        project = new Scope(true, directory, settings, home.environment());
        trust = snapshot.json(home.directory().resolve("trust.json"), Dialect.STRICT);
    }

    /** In Pi's order of precedence, and then what it would read if the project were trusted. */
    List<Candidate> candidates() {
        // The user's come first, so that a project cannot use up the search's budget.
        List<Candidate> usersOwn = gather(List.of(user));
        List<Candidate> all = gather(List.of(project, user));
        if (!isTrusted()) {
            all.replaceAll(candidate -> candidate.with(Reach.UNTRUSTED));
            all.addAll(0, usersOwn);
        }
        Set<Path> seen = new HashSet<>();
        all.removeIf(candidate -> !seen.add(Walk.real(candidate.file())));
        return all;
    }

    JsonFile decidingSettings() {
        return (project.settings().value().has("theme") && isTrusted() ? project : user).settings();
    }

    List<Path> directories() {
        return walk.directories();
    }

    List<Flaw> flaws() {
        return Stream.of(user.settings().flaw(), project.settings().flaw(), trust.flaw(), walk.flaw())
                .filter(Objects::nonNull)
                .map(Objects::requireNonNull)
                .toList();
    }

    /** The nearest decision on record, or else the user's default. Pi asks about an undecided project. */
    private boolean isTrusted() {
        for (Path place = Walk.real(snapshot.home().project()); place != null; place = place.getParent()) {
            JsonNode decision = trust.value().path(place.toString());
            if (decision.isBoolean()) {
                return decision.booleanValue();
            }
        }
        return user.settings()
                .value()
                .path("defaultProjectTrust")
                .stringValue("")
                .equals("always");
    }

    /** The first to offer a file decides whether it is on, whatever its rank. */
    private List<Candidate> gather(List<Scope> scopes) {
        Map<Path, Candidate> offers = new LinkedHashMap<>();
        Stream.of(
                        packages.in(scopes),
                        scopes.stream().flatMap(this::named),
                        scopes.stream().flatMap(this::inDirectory))
                .flatMap(candidates -> candidates)
                .forEachOrdered(candidate -> offers.putIfAbsent(candidate.file(), candidate));
        List<Candidate> ranked = new ArrayList<>(offers.values());
        ranked.sort(Comparator.comparing(Candidate::origin));
        return ranked;
    }

    private Stream<Candidate> named(Scope scope) {
        List<String> entries = themesSetting(scope);
        Filter filter = new Filter(
                scope.directory(), entries.stream().filter(Filter::isPattern).toList());
        Origin origin = scope.isProject() ? Origin.PROJECT_SETTING : Origin.USER_SETTING;
        return entries.stream()
                .filter(entry -> !Filter.isPattern(entry))
                .flatMap(scope::locate)
                .flatMap(path -> walk.deep(path).stream())
                .map(file -> new Candidate(file, origin, "", filter.admits(file)));
    }

    private Stream<Candidate> inDirectory(Scope scope) {
        Filter filter = Filter.ofOverrides(scope.directory(), themesSetting(scope));
        Origin origin = scope.isProject() ? Origin.PROJECT : Origin.USER;
        Path directory = scope.directory().resolve("themes");
        Set<Path> heeded = Set.copyOf(walk.flat(directory, true));
        return walk.flat(directory, false).stream()
                .map(file -> new Candidate(file, origin, "", heeded.contains(file) && filter.admits(file)));
    }

    private static List<String> themesSetting(Scope scope) {
        return Scope.strings(scope.settings().value().path("themes"));
    }
}
