package jorgex.pi.policy.git;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Takes the patches of protected files out of Git's output.
 *
 * @param marker what Git was told to put before each name. No file or message can hold it, so a header is never in doubt
 * @param isProtected by a file's path from the top of the repository
 */
record Withholding(String marker, Predicate<String> isProtected) {
    private static final Pattern WITHIN_A_PATCH = Pattern.compile(
            "[ +\\-@\\\\]|(?:index|mode|old mode|new mode|new file|deleted file|similarity|dissimilarity|rename|copy|Binary files) ");
    private static final Pattern OF_A_MERGE = Pattern.compile("diff --(?:cc|combined) (.*)", Pattern.DOTALL);

    List<String> oldAndNewPrefix() {
        return List.of("--src-prefix=" + marker + "a/", "--dst-prefix=" + marker + "b/");
    }

    Stream<String> from(String output) {
        Stream.Builder<String> shown = Stream.builder();
        boolean withholds = false;
        for (String line : output.split("\n", -1)) {
            if (!withholds || !WITHIN_A_PATCH.matcher(line).lookingAt()) {
                withholds = namesIn(line).anyMatch(this::mustBeWithheld);
                shown.add(line.replace(marker, ""));
                if (withholds) {
                    shown.add("[The permission policy protects this file, so its content is withheld.]");
                }
            }
        }
        return shown.build();
    }

    private Stream<String> namesIn(String line) {
        int header = line.indexOf("diff --git ");
        if (header >= 0 && line.contains(marker)) {
            return Stream.of(line.substring(header).split(" \"?" + marker + "[ab]/", -1))
                    .skip(1);
        }
        Matcher merge = OF_A_MERGE.matcher(line);
        return merge.matches() ? Stream.of(merge.group(1)) : Stream.empty();
    }

    /** Git quotes a name that has a quote, a backslash or a control character. It is not worth the risk of misreading. */
    private boolean mustBeWithheld(String name) {
        return name.contains("\"") || isProtected.test(name);
    }
}
