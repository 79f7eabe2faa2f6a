package jorgex.pi.agent.loading;

import java.nio.file.FileSystem;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.List;
import java.util.Optional;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;

/** Pi's patterns over files: {@code glob} includes, {@code !glob} excludes, {@code +path} and {@code -path} overrule. */
public record Filter(Path base, List<String> patterns) {
    /** Java's matcher backtracks, so each wildcard multiplies its time. A pattern with more matches nothing. */
    private static final int MAX_WILDCARDS = 4;

    static Filter ofOverrides(Path base, List<String> entries) {
        return new Filter(base, entries.stream().filter(Filter::isOverride).toList());
    }

    static boolean isOverride(String entry) {
        return entry.startsWith("!") || entry.startsWith("+") || entry.startsWith("-");
    }

    public static boolean isGlob(String entry) {
        return entry.contains("*") || entry.contains("?");
    }

    static boolean isPattern(String entry) {
        return isOverride(entry) || isGlob(entry);
    }

    static boolean matches(String glob, Path path) {
        return matcherOf(glob, path.getFileSystem()).matches(path);
    }

    /** For Pi, unlike Java, two stars and a slash also match no directory at all. */
    public static PathMatcher matcherOf(String glob, FileSystem system) {
        if (glob.replace("**", "*")
                        .chars()
                        .filter(character -> character == '*' || character == '{')
                        .count()
                > MAX_WILDCARDS) {
            return _ -> false;
        }
        try {
            return system.getPathMatcher("glob:" + glob.replace("**/", "{**/,}"));
        } catch (PatternSyntaxException _) {
            return _ -> false;
        }
    }

    boolean admits(Path file) {
        List<String> hits = hits(file);
        boolean included =
                patterns.stream().allMatch(Filter::isOverride) || !hits.stream().allMatch(Filter::isOverride);
        return !any(hits, "-") && (any(hits, "+") || (included && !any(hits, "!")));
    }

    /** For a project's entry that only adjusts the user's: the last pattern to match decides, if any does. */
    Optional<Boolean> lastWord(Path file) {
        return hits(file).reversed().stream().findFirst().map(last -> !last.startsWith("!") && !last.startsWith("-"));
    }

    private static boolean any(List<String> hits, String sign) {
        return hits.stream().anyMatch(pattern -> pattern.startsWith(sign));
    }

    /** A skill also answers to the name of its directory. */
    private List<String> hits(Path file) {
        List<Path> paths = file.endsWith(Walk.SKILL) ? List.of(file, file.resolveSibling("")) : List.of(file);
        List<Path> spellings = paths.stream()
                .flatMap(path -> Stream.of(path, base.getRoot().equals(path.getRoot()) ? base.relativize(path) : path))
                .toList();
        return patterns.stream().filter(pattern -> fits(pattern, spellings)).toList();
    }

    private boolean fits(String pattern, List<Path> spellings) {
        String target = isOverride(pattern) ? pattern.substring(1) : pattern;
        if (pattern.startsWith("+") || pattern.startsWith("-")) {
            return spellings.stream().anyMatch(path -> names(target, path));
        }
        PathMatcher glob = matcherOf(target, base.getFileSystem());
        return spellings.stream().anyMatch(path -> glob.matches(path) || glob.matches(path.getFileName()));
    }

    private static boolean names(String exact, Path path) {
        String separator = path.getFileSystem().getSeparator();
        return exact.replace(separator, "/")
                .replaceFirst("^\\./", "")
                .equals(path.toString().replace(separator, "/"));
    }
}
