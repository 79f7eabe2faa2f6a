package jorgex.pi.activity.work;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What the pull requests give as evidence for a criterion. Many criteria can share one, so what is shown of it is short.
 *
 * @param gone the first few files that it names and that are missing or empty
 */
record Citation(String words, boolean namesAFile, List<String> gone) {
    static final Citation NONE = new Citation("", false, List.of());

    private static final int LONGEST = 500;
    private static final int MOST_GONE = 5;
    private static final Pattern BEFORE_AN_ID =
            Pattern.compile("(?<!SC-\\d{1,4})(?<!SC-\\d{1,4}[,/])(?<!SC-\\d{1,4} and)(?:[;.,]|<br>|\\s)\\s*(?=SC-\\d)");

    /** Prose and Markdown put these around a name. */
    private static final String IN_A_NAME = "[^\\s`,;()\\[\\]<>*\"']";

    /** A log, or a file in a directory of results. Any other that is mentioned may as well be a source. */
    private static final Pattern FILE_NAME = Pattern.compile(
            "(?<!%1$s)(?!\\w++://)(?:(?>%1$s*?(?:evidence|reports?|results|screenshots)/)%1$s+\\.\\w+|%1$s+\\.(?:log|out|tap)\\b)"
                    .formatted(IN_A_NAME));

    /** By id. One runs from its id, or the list that it is in, to the next id. Files are sought under the bases. */
    static Map<String, Citation> in(PlanFile plan, List<Path> bases) {
        Map<String, Citation> byId = new HashMap<>();
        for (Map<String, String> row : plan.pullRequests()) {
            for (String part : BEFORE_AN_ID.split(PlanFile.cell(row, "merge evidence"), -1)) {
                Citation citation =
                        of(part.replaceFirst("^[SC\\d,\\s-]*:\\s*", "").strip(), bases);
                PlanFile.CRITERION_ID
                        .matcher(part)
                        .results()
                        .map(MatchResult::group)
                        .distinct()
                        .forEach(id -> byId.merge(id, citation, Citation::and));
            }
        }
        return byId;
    }

    /** Words about a test run are a claim. A log or a report that is cited, and is there, is evidence. */
    boolean isEvidence() {
        return namesAFile && gone.isEmpty();
    }

    private static Citation of(String words, List<Path> bases) {
        List<String> files = FILE_NAME
                .matcher(words)
                .results()
                .map(MatchResult::group)
                .distinct()
                .toList();
        return new Citation(
                Documents.shortened(words, LONGEST),
                !files.isEmpty(),
                files.stream()
                        .filter(name -> bases.stream().noneMatch(base -> Documents.isEvidence(base, name)))
                        .limit(MOST_GONE)
                        .map(name -> Documents.shortened(name, LONGEST))
                        .toList());
    }

    private Citation and(Citation more) {
        return new Citation(
                Documents.shortened(words + "; " + more.words, LONGEST),
                namesAFile || more.namesAFile,
                Stream.concat(gone.stream(), more.gone.stream())
                        .limit(MOST_GONE)
                        .toList());
    }
}
