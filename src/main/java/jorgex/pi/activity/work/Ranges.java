package jorgex.pi.activity.work;

import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The ranges of criteria in one plan, such as SC-01..04. */
final class Ranges {
    private static final Pattern RANGE = Pattern.compile("SC-(\\d{1,3})(?:\\.\\.|…|–| to )(?:SC-)?(\\d{1,3})\\b");

    /** Nine characters can stand for a thousand ids, and a file of them for more than memory holds. */
    private int idsLeft = 50_000;

    /** A range that runs backwards, or past the limit, stays as it is written. */
    String spelledOut(String cell) {
        return RANGE.matcher(cell).replaceAll(this::idsIn);
    }

    private String idsIn(MatchResult range) {
        int first = Integer.parseInt(range.group(1));
        int last = Integer.parseInt(range.group(2));
        if (last < first || last - first >= idsLeft) {
            return range.group();
        }
        idsLeft -= last - first + 1;
        String format = "SC-%0" + range.group(1).length() + "d";
        return IntStream.rangeClosed(first, last)
                .mapToObj(number -> String.format(Locale.ROOT, format, number))
                .collect(Collectors.joining(", "));
    }
}
