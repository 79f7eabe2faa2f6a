package jorgex.pi.agent.loading;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import jorgex.pi.agent.DirectoryListing;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.Links;
import org.jspecify.annotations.Nullable;

/** Lists themes and skills as Pi does, past hidden names, {@code node_modules} and what ignore files name. */
public final class Walk {
    static final String SKILL = "SKILL.md";

    /** A setting that names a whole disk must not have us read all of it. */
    private static final int MAX_ENTRIES = 5000;

    private final Map<Path, List<Path>> listings = new LinkedHashMap<>();
    private int entries;
    private @Nullable Flaw flaw;

    /** A line of an ignore file in a directory. */
    private record Rule(Path directory, String line) {
        boolean covers(Path path) {
            String glob = line.replaceAll("^!?/?|/$", "");
            Path subject = glob.contains("/") ? directory.relativize(path) : path.getFileName();
            return Filter.matches(glob, subject) && (!line.endsWith("/") || Files.isDirectory(path));
        }
    }

    Walk() {}

    /** The same for every way to one file, and far cheaper than its real path. */
    static Object identity(Path path) {
        try {
            Object key = Files.readAttributes(path, BasicFileAttributes.class).fileKey();
            return key == null ? Links.followed(path) : key;
        } catch (IOException _) {
            return path;
        }
    }

    /** The themes directly in a directory. */
    List<Path> flat(Path directory, boolean heedingIgnoreFiles) {
        List<Rule> rules = heedingIgnoreFiles ? rulesIn(directory, List.of()) : List.of();
        return children(directory, rules).filter(Walk::isTheme).toList();
    }

    /** A theme file, or all the themes below a directory. */
    List<Path> deep(Path path) {
        List<Path> found = new ArrayList<>();
        descend(path, List.of(), new HashSet<>(), found);
        return found;
    }

    /** A Markdown file, or the skills below a directory. A loose file counts at those depths that are named. */
    List<Path> skills(Path path, IntPredicate looseAtDepth) {
        List<Path> found = new ArrayList<>();
        descendToSkills(path, 0, looseAtDepth.or(depth -> depth == 0), List.of(), new HashSet<>(), found);
        return found;
    }

    /** What a manifest's path or glob stands for. */
    List<Path> expand(Path root, String entry) {
        try {
            if (!Filter.isGlob(entry)) {
                return List.of(root.resolve(entry).normalize());
            }
            List<Path> matches = List.of(root);
            for (String segment : entry.split("/", -1)) {
                matches = matches.stream()
                        .flatMap(path -> step(path, segment))
                        .distinct()
                        .toList();
            }
            return matches.stream().sorted().toList();
        } catch (InvalidPathException _) {
            return List.of();
        }
    }

    /** Whether a directory of extensions has one in it, and not only their settings. */
    boolean holdsCode(Path extensions) {
        return children(extensions, List.of()).anyMatch(Walk::isExtension);
    }

    public static boolean isExtension(Path path) {
        return path.toString().matches("(?s).*\\.[jt]s")
                || Stream.of("index.ts", "index.js", "package.json")
                        .anyMatch(entry -> Files.exists(path.resolve(entry)));
    }

    List<Path> directories() {
        return List.copyOf(listings.keySet());
    }

    @Nullable
    Flaw flaw() {
        return flaw;
    }

    private Stream<Path> step(Path path, String segment) {
        if (segment.equals("**")) {
            return Stream.concat(
                    Stream.of(path),
                    children(path, List.of())
                            .filter(child -> Files.isDirectory(child) && !Files.isSymbolicLink(child))
                            .flatMap(child -> step(child, segment)));
        }
        return Filter.isGlob(segment) || segment.contains("{") || segment.contains("[")
                ? children(path, List.of()).filter(child -> Filter.matches(segment, child.getFileName()))
                : Stream.of(path.resolve(segment).normalize());
    }

    private void descend(Path path, List<Rule> inherited, Set<Object> visited, List<Path> found) {
        if (isTheme(path)) {
            found.add(path);
        } else if (!Files.isRegularFile(path) && visited.add(identity(path))) {
            List<Rule> rules = rulesIn(path, inherited);
            children(path, rules).forEach(child -> descend(child, rules, visited, found));
        }
    }

    /** A directory that holds a SKILL.md is one skill, and is searched no further. */
    private void descendToSkills(
            Path path, int depth, IntPredicate loose, List<Rule> inherited, Set<Object> visited, List<Path> found) {
        if (Files.isRegularFile(path)) {
            if (path.toString().endsWith(".md") && loose.test(depth)) {
                found.add(path);
            }
        } else if (Files.isRegularFile(path.resolve(SKILL)) && !isIgnored(path.resolve(SKILL), inherited)) {
            found.add(path.resolve(SKILL));
        } else if (!Files.exists(path) || visited.add(identity(path))) {
            List<Rule> rules = rulesIn(path, inherited);
            children(path, rules).forEach(child -> descendToSkills(child, depth + 1, loose, rules, visited, found));
        }
    }

    private static boolean isTheme(Path path) {
        return path.toString().endsWith(".json") && Files.isRegularFile(path);
    }

    private Stream<Path> children(Path directory, List<Rule> rules) {
        return listings.computeIfAbsent(directory, this::list).stream().filter(child -> !isIgnored(child, rules));
    }

    private List<Path> list(Path directory) {
        List<String> names = DirectoryListing.namesIn(directory);
        if (entries + names.size() > MAX_ENTRIES) {
            String predicate = "was not searched, since the search is limited to " + MAX_ENTRIES + " files";
            flaw = new Flaw(
                    Flaw.Kind.TOO_LARGE, directory, null, predicate, "Name smaller directories in the settings.");
            return List.of();
        }
        entries += names.size();
        return names.stream()
                .filter(name -> !name.startsWith(".") && !name.equals("node_modules"))
                .sorted()
                .map(directory::resolve)
                .toList();
    }

    private static boolean isIgnored(Path path, List<Rule> rules) {
        return rules.reversed().stream()
                .filter(rule -> rule.covers(path))
                .limit(1)
                .anyMatch(rule -> !rule.line().startsWith("!"));
    }

    private static List<Rule> rulesIn(Path directory, List<Rule> inherited) {
        if (!Files.isDirectory(directory)) {
            return inherited;
        }
        Stream<Rule> own = Stream.of(".gitignore", ".ignore", ".fdignore")
                .map(directory::resolve)
                .filter(Files::exists)
                .flatMap(file ->
                        requireNonNullElse(FileState.read(file).text(), "").lines())
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(line -> new Rule(directory, line.strip()));
        return Stream.concat(inherited.stream(), own).toList();
    }
}
