package jorgex.pi.agent.loading;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import jorgex.pi.agent.Links;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Release;
import tools.jackson.databind.JsonNode;

/** Gathers the files of one kind from the settings, the directories and the packages of the user and the project. */
public record Resources(Setup setup, Resource kind) {
    /** In Pi's order of precedence, and then what it would read if the project were trusted. */
    public List<Candidate> candidates() {
        // The user's come first, so that a project cannot use up the search's budget.
        List<Candidate> all = gather(List.of(setup.user()));
        if (setup.trust().isNeeded()) {
            List<Candidate> withProject = gather(List.of(setup.project(), setup.user()));
            if (setup.trust().admitsProject()) {
                all = withProject;
            } else {
                all.addAll(withProject.stream()
                        .map(candidate -> candidate.with(Reach.UNTRUSTED))
                        .toList());
            }
        }
        Set<Object> seen = new HashSet<>();
        all.removeIf(candidate -> !seen.add(Walk.identity(candidate.file())));
        return all;
    }

    /** The {@code .agents/skills} of the project and of each directory above it, apart from the user's own. */
    static Stream<Path> sharedSkillDirectories(PiHome home) {
        Path user = Links.followed(home.environment().home());
        return Stream.iterate(Links.followed(home.project()), Objects::nonNull, Path::getParent)
                .filter(directory -> !directory.equals(user))
                .map(directory -> directory.resolve(".agents/skills"));
    }

    /** The first to offer a file decides whether it is on, whatever its rank. */
    private List<Candidate> gather(List<Scope> scopes) {
        Map<Path, Candidate> offers = new LinkedHashMap<>();
        boolean isAsInEffect = !setup.trust().isNeeded()
                || scopes.size() == setup.scopesInEffect().size();
        List<Listing> packages = isAsInEffect ? setup.packages() : Listing.in(setup, scopes);
        Stream.of(
                        packages.stream().flatMap(new PackageResources(setup, kind)::of),
                        scopes.stream().flatMap(this::named),
                        scopes.stream().flatMap(kind == Resource.THEMES ? this::themesIn : this::skillsIn))
                .flatMap(candidates -> candidates)
                .forEachOrdered(candidate -> offers.putIfAbsent(candidate.file(), candidate));
        List<Candidate> ranked = new ArrayList<>(offers.values());
        ranked.sort(Comparator.comparing(Candidate::origin));
        return ranked;
    }

    private Stream<Candidate> named(Scope scope) {
        List<String> entries = entriesOf(scope);
        Filter filter = new Filter(
                scope.directory(), entries.stream().filter(Filter::isPattern).toList());
        Origin origin = scope.isProject() ? Origin.PROJECT_SETTING : Origin.USER_SETTING;
        return entries.stream()
                .filter(entry -> !Filter.isPattern(entry))
                .flatMap(scope::locate)
                .flatMap(path -> kind.at(path, setup.walk()))
                .map(file -> new Candidate(file, origin, "", filter.admits(file)));
    }

    private Stream<Candidate> themesIn(Scope scope) {
        Path directory = scope.directory().resolve(kind.key);
        Set<Path> heeded = Set.copyOf(setup.walk().flat(directory, true));
        return found(setup.walk().flat(directory, false).stream(), directory, scope)
                .map(theme -> heeded.contains(theme.file()) ? theme : theme.with(Reach.SWITCHED_OFF));
    }

    /** Other agents keep notes at the top of {@code .agents/skills}, so there a loose file counts only further down. */
    private Stream<Candidate> skillsIn(Scope scope) {
        Path own = scope.directory().resolve(kind.key);
        Stream<Path> shared = scope.isProject()
                ? withinRepository()
                : Stream.of(scope.environment().home().resolve(".agents/skills"));
        return Stream.concat(
                found(kind.at(own, setup.walk()), own, scope),
                shared.flatMap(directory -> found(
                        setup
                                .walk()
                                .skills(directory, depth -> depth > 1 && setup.release() != Release.V0_84_2)
                                .stream(),
                        directory,
                        scope)));
    }

    private Stream<Path> withinRepository() {
        PiHome home = setup.snapshot().home();
        Optional<Path> root = Stream.iterate(Links.followed(home.project()), Objects::nonNull, Path::getParent)
                .filter(directory -> Files.exists(directory.resolve(".git")))
                .findFirst();
        return sharedSkillDirectories(home)
                .filter(directory -> root.map(directory::startsWith).orElse(true));
    }

    private Stream<Candidate> found(Stream<Path> files, Path directory, Scope scope) {
        Filter filter = Filter.ofOverrides(directory.resolveSibling(""), entriesOf(scope));
        return files.map(
                file -> new Candidate(file, scope.isProject() ? Origin.PROJECT : Origin.USER, "", filter.admits(file)));
    }

    private List<String> entriesOf(Scope scope) {
        JsonNode entries = scope.settings().value().path(kind.key);
        return Scope.strings(
                kind == Resource.SKILLS && entries.isObject() ? entries.path("customDirectories") : entries);
    }
}
