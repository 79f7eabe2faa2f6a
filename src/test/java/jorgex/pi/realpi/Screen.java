package jorgex.pi.realpi;

import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What a terminal shows, with its colour sequences. */
record Screen(String ansi) {
    private static final Pattern STYLE = Pattern.compile("\\e\\[[0-9;:]*m");
    private static final Pattern TRUE_COLOUR = Pattern.compile("[34]8;2;(\\d+);(\\d+);(\\d+)");
    private static final Pattern COMPLAINT = Pattern.compile("(?i)warning|error|conflict|failed|invalid");

    String text() {
        return STYLE.matcher(ansi).replaceAll("");
    }

    boolean shows(String words) {
        return text().contains(words);
    }

    List<String> complaints() {
        return text().lines().filter(COMPLAINT.asPredicate()).map(String::strip).toList();
    }

    /** The 24-bit colours in use, as {@code #RRGGBB}. */
    Set<String> colours() {
        return TRUE_COLOUR
                .matcher(ansi)
                .results()
                .map(rgb -> "#%02X%02X%02X"
                        .formatted(
                                Integer.parseInt(rgb.group(1)),
                                Integer.parseInt(rgb.group(2)),
                                Integer.parseInt(rgb.group(3))))
                .collect(Collectors.toSet());
    }

    /** A line for each row, in which each character but a space is followed by its colour and, if bold, a star. */
    List<String> cells() {
        StringBuilder cells = new StringBuilder();
        String colour = "";
        String weight = "";
        for (Matcher next = Pattern.compile("\\e\\[([0-9;:]*)m|\\X").matcher(ansi); next.find(); ) {
            if (next.group(1) == null) {
                cells.append(next.group()).append(next.group().isBlank() ? "" : "<" + colour + weight + ">");
                continue;
            }
            for (Matcher code = Pattern.compile("[34]8;2;\\d+;\\d+;\\d+|\\d+").matcher(next.group(1)); code.find(); ) {
                colour = code.group().startsWith("38;")
                        ? code.group()
                        : code.group().matches("0|39") ? "" : colour;
                weight = code.group().equals("1") ? "*" : code.group().matches("0|22") ? "" : weight;
            }
        }
        return cells.toString().lines().map(String::stripTrailing).toList();
    }

    @Override
    public String toString() {
        return text();
    }
}
