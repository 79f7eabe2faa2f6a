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
import java.util.stream.Stream;

/** A {@code work/NAME/plan.md} as it is written. Older plans have fewer columns, so cells are found by their heading. */
record PlanFile(
        List<String> lines,
        List<Criterion> criteria,
        List<Map<String, String>> tasks,
        List<Map<String, String>> pullRequests) {
    static final Pattern CRITERION_ID = Pattern.compile("\\bSC-\\d+\\b");
    private static final Pattern BOX =
            Pattern.compile("(?s)[-*]\\s+\\[([ xX])]\\s+(?:\\**(SC[-_ ]?\\w*)\\**:?\\**\\s*)?(.*)");
    private static final Pattern WORD = Pattern.compile("[\\w-]+");
    private static final List<String> COLUMNS =
            List.of("#", "agent", "task", "scope", "sc", "spec", "status", "wave", "deps", "pr", "merge evidence");

    /** The id is empty if the line has none. */
    record Criterion(String id, String text, boolean isTicked, int line) {}

    static PlanFile of(List<String> lines) {
        PlanFile plan = new PlanFile(lines, new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        String section = "";
        Map<String, Integer> columns = null;
        Ranges ranges = new Ranges();
        for (int index = 0; index < lines.size(); index++) {
            String line = lines.get(index).strip();
            Matcher box = BOX.matcher(line);
            if (!line.startsWith("|")) {
                columns = null;
                section = line.matches("(?s)#{1,2}\\s.*")
                        ? line.replaceFirst("#+\\s+", "").toLowerCase(Locale.ROOT)
                        : section;
                if (section.startsWith("success criteria") && box.matches()) {
                    plan.criteria.add(new Criterion(
                            Objects.requireNonNullElse(box.group(2), ""),
                            box.group(3),
                            !box.group(1).isBlank(),
                            index + 1));
                }
            } else if (columns == null) {
                List<String> headings = cellsOf(line.toLowerCase(Locale.ROOT));
                columns = COLUMNS.stream()
                        .filter(headings::contains)
                        .collect(Collectors.toMap(name -> name, headings::lastIndexOf));
            } else if (!line.matches("[|:\\s-]*")
                    && (section.startsWith("tasks") || section.startsWith("pr roadmap"))) {
                Map<String, String> row = new HashMap<>();
                List<String> cells = cellsOf(line);
                columns.forEach((name, column) ->
                        row.put(name, column < cells.size() ? ranges.spelledOut(cells.get(column)) : ""));
                (section.startsWith("tasks") ? plan.tasks : plan.pullRequests).add(row);
            }
        }
        return plan;
    }

    static String cell(Map<String, String> row, String column) {
        return row.getOrDefault(column, "");
    }

    /** The words of a cell that lists several. */
    static List<String> listIn(Map<String, String> row, String column) {
        return WORD.matcher(cell(row, column)).results().map(MatchResult::group).toList();
    }

    /** The value after a bold label. */
    String label(String name) {
        Pattern label = Pattern.compile("(?is)\\W*\\*\\*" + name + ":?\\*\\*:?\\s*(.*)");
        return lines.stream()
                .map(label::matcher)
                .filter(Matcher::matches)
                .map(found -> found.group(1).strip())
                .findFirst()
                .orElse("");
    }

    /** As in Markdown, a run of spaces is one. A dash stands for nothing. */
    private static List<String> cellsOf(String line) {
        return Stream.of(line.substring(1).replaceAll("\\s+", " ").split("(?<!\\\\)\\|", -1))
                .map(cell -> cell.replace("\\|", "|").strip())
                .map(cell -> cell.length() == 1 && "—–-".contains(cell) ? "" : cell)
                .toList();
    }
}
