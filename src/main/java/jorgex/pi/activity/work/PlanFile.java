package jorgex.pi.activity.work;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A {@code work/NAME/plan.md} as it is written. Older plans have fewer columns, so cells are found by their heading. */
record PlanFile(
        List<String> lines,
        List<Criterion> criteria,
        List<Map<String, String>> tasks,
        List<Map<String, String>> pullRequests) {
    static final Pattern CRITERION_ID = Pattern.compile("\\bSC-\\d+\\b");
    private static final Pattern RANGE = Pattern.compile("SC-(\\d{1,3})(?:\\.\\.|…|–| to )(?:SC-)?(\\d{1,3})\\b");
    private static final Pattern BOX =
            Pattern.compile("\\s*[-*]\\s+\\[([ xX])]\\s+(?:\\**(SC[-_ ]?\\w*)\\**:?\\**\\s*)?(.*)");

    /** The id is empty if the line has none. */
    record Criterion(String id, String text, boolean isTicked, int line) {}

    static PlanFile of(List<String> lines) {
        PlanFile plan = new PlanFile(lines, new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        String section = "";
        List<String> columns = List.of();
        for (int index = 0; index < lines.size(); index++) {
            String line = lines.get(index).strip();
            Matcher box = BOX.matcher(line);
            if (!line.startsWith("|")) {
                columns = List.of();
                section = line.matches("#{1,2}\\s.*")
                        ? line.replaceFirst("#+\\s+", "").toLowerCase(Locale.ROOT)
                        : section;
                if (section.startsWith("success criteria") && box.matches()) {
                    plan.criteria.add(new Criterion(
                            Objects.requireNonNullElse(box.group(2), ""),
                            box.group(3),
                            !box.group(1).isBlank(),
                            index + 1));
                }
            } else if (columns.isEmpty()) {
                columns = cellsOf(line.toLowerCase(Locale.ROOT));
            } else if (!line.matches("[|:\\s-]*") && section.matches("tasks.*|pr roadmap.*")) {
                Map<String, String> row = new HashMap<>();
                List<String> cells = cellsOf(line);
                for (int column = 0; column < columns.size(); column++) {
                    row.put(columns.get(column), column < cells.size() ? cells.get(column) : "");
                }
                (section.startsWith("tasks") ? plan.tasks : plan.pullRequests).add(row);
            }
        }
        return plan;
    }

    /** A dash stands for nothing, and a range of criteria for each of them. */
    static String cell(Map<String, String> row, String column) {
        return RANGE.matcher(row.getOrDefault(column, "").replaceFirst("^[—–-]$", ""))
                .replaceAll(range -> IntStream.rangeClosed(
                                Integer.parseInt(range.group(1)), Integer.parseInt(range.group(2)))
                        .mapToObj(number -> String.format(
                                Locale.ROOT, "SC-%0" + range.group(1).length() + "d", number))
                        .collect(Collectors.joining(", ")));
    }

    /** The words of a cell that lists several. */
    static List<String> listIn(Map<String, String> row, String column) {
        return Pattern.compile("[\\w-]+")
                .matcher(cell(row, column))
                .results()
                .map(MatchResult::group)
                .toList();
    }

    /** The value after a bold label. */
    String label(String name) {
        Pattern label = Pattern.compile("(?i)\\W*\\*\\*" + name + ":?\\*\\*:?\\s*(.*)");
        return lines.stream()
                .map(label::matcher)
                .filter(Matcher::matches)
                .map(found -> found.group(1).strip())
                .findFirst()
                .orElse("");
    }

    /** What the pull requests give as evidence for a criterion: from its id, or the list that it is in, to the next id. */
    String citationOf(String id) {
        return pullRequests.stream()
                .flatMap(row -> Stream.of(cell(row, "merge evidence")
                        .split(
                                "(?<!SC-\\d{1,4})(?<!SC-\\d{1,4}[,/])(?<!SC-\\d{1,4} and)(?:[;.,]|<br>|\\s)\\s*(?=SC-\\d)",
                                -1)))
                .filter(words -> CRITERION_ID
                        .matcher(words)
                        .results()
                        .anyMatch(found -> found.group().equals(id)))
                .map(words -> words.replaceFirst("^[SC\\d,\\s-]*:\\s*", "").strip())
                .collect(Collectors.joining("; "));
    }

    private static List<String> cellsOf(String line) {
        return Stream.of(line.substring(1).split("(?<!\\\\)\\|", -1))
                .map(cell -> cell.replace("\\|", "|").strip())
                .toList();
    }
}
