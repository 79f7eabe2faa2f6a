package jorgex.pi.policy;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import jorgex.pi.agent.Links;
import org.jspecify.annotations.Nullable;

/**
 * A path in a tool call, in each spelling that a rule may match.
 *
 * @param real with its links followed; null where the directory that it counts from is not known
 */
record AccessPath(
        String typed, Set<String> spellings, @Nullable Path real) {
    /**
     * The permission system means to exempt these as it does {@code /dev/null}, but first follows them to Pi's terminal,
     * which is outside every project. Followed here, they would lead to this process's streams.
     */
    private static final Pattern OWN_STREAM = Pattern.compile("/dev/(?:stdin|stdout|stderr|fd/\\d+)");

    /** A null base stands for a directory that cannot be known, as after {@code cd "$DIR"}. */
    static AccessPath of(String typed, @Nullable Path base, Path project, Policy policy) {
        String literal =
                policy.expanded(typed.strip().replaceAll("^['\"]|['\"]$", "").replaceFirst("^@", ""));
        Set<String> spellings = new LinkedHashSet<>(List.of(literal));
        if (base == null || literal.isEmpty() || literal.contains("\0")) {
            return new AccessPath(typed, spellings, null);
        }
        Path absolute = base.resolve(literal).normalize();
        Path real =
                OWN_STREAM.matcher(absolute.toString()).matches() ? absolute : Links.followedAsFarAsTheyGo(absolute);
        if (!literal.equals(Policy.ANY)) {
            spellings.add(absolute.toString());
            if (absolute.startsWith(project) && !absolute.equals(project)) {
                spellings.add(project.relativize(absolute).toString());
            }
        }
        spellings.add(real.toString());
        return new AccessPath(typed, spellings, real);
    }

    boolean isOutside(Path project) {
        return real != null && !isNullDevice() && !real.startsWith(Links.followedAsFarAsTheyGo(project));
    }

    boolean isNullDevice() {
        return real != null && real.toString().equals("/dev/null");
    }
}
