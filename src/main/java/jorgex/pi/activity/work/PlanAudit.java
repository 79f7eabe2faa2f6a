package jorgex.pi.activity.work;

import static jorgex.pi.activity.work.PlanFile.cell;
import static jorgex.pi.activity.work.PlanFile.listIn;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jorgex.pi.agent.Links;
import jorgex.pi.agent.Snapshot;

/** The part of the PRE and POST audits that needs no judgement. Finding nothing does not make a plan clean. */
final class PlanAudit {
    private static final List<String> DECISION =
            List.of("Risk", "Existing protection", "New behavior", "Chosen seam", "Action");
    private static final String QUESTION = "[NEEDS CLARIFICATION";
    private static final Pattern SPEC = Pattern.compile("(?<![^\\s`()\\[\\]])[^\\s`()\\[\\]]+\\.md");
    private static final int LONGEST_NUMBER = 40;

    private final PlanFile plan;
    private final Map<String, Citation> citations;
    private final Snapshot snapshot;
    private final Path directory;
    private final Map<String, Map<String, String>> tasks = new LinkedHashMap<>();
    private final Set<String> done = new HashSet<>();
    private final Map<Path, List<String>> faultsBySpec = new HashMap<>();
    private final Set<String> ids = new HashSet<>();
    private final List<String> gaps = new ArrayList<>();

    private PlanAudit(PlanFile plan, Map<String, Citation> citations, Snapshot snapshot, Path directory) {
        this.plan = plan;
        this.citations = citations;
        this.snapshot = snapshot;
        this.directory = directory;
    }

    static List<String> gapsIn(PlanFile plan, Map<String, Citation> citations, Snapshot snapshot, Path directory) {
        PlanAudit audit = new PlanAudit(plan, citations, snapshot, directory);
        audit.questions();
        audit.criteria();
        plan.tasks().forEach(audit::enlist);
        plan.tasks().forEach(audit::task);
        audit.cycles();
        return audit.gaps.stream()
                .sorted(Comparator.comparing(gap -> gap.startsWith("POST")))
                .toList();
    }

    private void questions() {
        for (String name : List.of("PRD.md", "plan.md")) {
            gapIf(
                    String.valueOf(snapshot.file(directory.resolve(name)).text())
                            .contains(QUESTION),
                    "PRE",
                    name + " still needs clarification");
        }
    }

    private void criteria() {
        gapIf(plan.criteria().isEmpty(), "PRE", "There are no success criteria");
        gapIf(plan.tasks().isEmpty(), "PRE", "There are no tasks");
        Map<String, Boolean> built = new HashMap<>();
        for (Map<String, String> task : plan.tasks()) {
            boolean isDone = Plans.isDone(task);
            listIn(task, "sc").forEach(id -> built.merge(id, isDone, Boolean::logicalAnd));
        }
        for (PlanFile.Criterion criterion : plan.criteria()) {
            String id = criterion.id();
            if (!PlanFile.CRITERION_ID.matcher(id).matches()) {
                gapIf(true, "PRE", "The criterion on line " + criterion.line() + " has no id like SC-01");
                continue;
            }
            boolean hasTask = built.containsKey(id);
            boolean isBuilt = built.getOrDefault(id, false);
            boolean isFirst = ids.add(id);
            Citation citation = citations.getOrDefault(id, Citation.NONE);
            gapIf(!isFirst, "PRE", id + " is used twice");
            gapIf(!hasTask, "PRE", id + " has no task");
            gapIf(criterion.isTicked() && hasTask && !isBuilt, "POST", id + " is ticked, but a task of it is not done");
            gapIf(
                    (criterion.isTicked() || isBuilt) && citation.words().isEmpty(),
                    "POST",
                    "No evidence is cited for " + id);
            citation.gone()
                    .forEach(file -> gapIf(isFirst, "POST", id + " cites " + file + ", which is missing or empty"));
        }
    }

    private void enlist(Map<String, String> task) {
        String number = numberOf(cell(task, "#"));
        boolean isFirst = tasks.putIfAbsent(number, task) == null;
        gapIf(!isFirst, "PRE", "Two tasks are numbered " + cell(task, "#"));
        if (isFirst && Plans.isDone(task)) {
            done.add(number);
        }
    }

    private void task(Map<String, String> task) {
        String name = "Task " + Documents.shortened(cell(task, "#"), LONGEST_NUMBER);
        boolean isDone = Plans.isDone(task);
        for (String column : List.of("agent", "scope", "sc", "spec")) {
            gapIf(
                    task.containsKey(column) && cell(task, column).isEmpty(),
                    "PRE",
                    name + " names no " + (column.equals("sc") ? "criterion" : column));
        }
        gapIf(listIn(task, "agent").size() > 1, "PRE", name + " names more than one agent");
        listIn(task, "sc")
                .forEach(id -> gapIf(!ids.contains(id), "PRE", name + " covers " + id + ", which is not a criterion"));
        for (String number : new LinkedHashSet<>(listIn(task, "deps"))) {
            Map<String, String> earlier = tasks.get(numberOf(number));
            gapIf(earlier == null, "PRE", name + " depends on " + number + ", which is not a task");
            if (earlier != null) {
                gapIf(
                        compare(earlier, task, "wave") >= 0,
                        "PRE",
                        name + " is not in a later wave than " + number + ", which it depends on");
                gapIf(
                        compare(earlier, task, "pr") > 0,
                        "PRE",
                        name + " is in an earlier pull request than " + number + ", which it depends on");
                gapIf(
                        isDone && !done.contains(numberOf(number)),
                        "POST",
                        name + " is done before " + number + ", which it depends on");
            }
        }
        spec(name, cell(task, "spec"));
    }

    private void spec(String name, String cell) {
        Matcher path = SPEC.matcher(cell);
        if (!path.find()) {
            gapIf(!cell.isEmpty(), "PRE", name + "'s spec is not a file, so it could not be verified");
            return;
        }
        Optional<Path> file = Stream.of(snapshot.home().project(), directory)
                .filter(base -> Documents.isEvidence(base, path.group()))
                .map(base -> Links.followed(base.resolve(path.group())))
                .filter(found -> snapshot.file(found).isPresent())
                .findFirst();
        gapIf(file.isEmpty(), "PRE", name + "'s spec " + path.group() + " is not there");
        file.ifPresent(spec -> faultsBySpec
                .computeIfAbsent(spec, this::faultsIn)
                .forEach(fault -> gapIf(true, "PRE", name + "'s " + fault)));
    }

    private List<String> faultsIn(Path file) {
        String spec = String.valueOf(snapshot.file(file).text());
        List<String> faults = new ArrayList<>();
        if (spec.contains(QUESTION)) {
            faults.add("spec still needs clarification");
        }
        List<String> lacking =
                DECISION.stream().filter(part -> !spec.contains(part)).toList();
        if (spec.contains("Testing decision") && !lacking.isEmpty()) {
            faults.add("testing decision lacks " + String.join(", ", lacking));
        }
        return faults;
    }

    /** Takes away the tasks that wait for nothing, until only a cycle and what hangs on it could be left. */
    private void cycles() {
        Map<String, Integer> waiting = new HashMap<>();
        Map<String, List<String>> dependants = new HashMap<>();
        tasks.forEach((number, task) -> listIn(task, "deps").stream()
                .map(PlanAudit::numberOf)
                .filter(tasks::containsKey)
                .forEach(need -> {
                    waiting.merge(number, 1, Integer::sum);
                    dependants.computeIfAbsent(need, _ -> new ArrayList<>()).add(number);
                }));
        Deque<String> free = new ArrayDeque<>(tasks.keySet());
        free.removeIf(waiting::containsKey);
        while (!free.isEmpty()) {
            for (String number : dependants.getOrDefault(free.pop(), List.of())) {
                if (waiting.computeIfPresent(number, (_, needs) -> needs == 1 ? null : needs - 1) == null) {
                    free.add(number);
                }
            }
        }
        gapIf(
                !waiting.isEmpty(),
                "PRE",
                "A cycle of dependencies holds up tasks "
                        + tasks.entrySet().stream()
                                .filter(task -> waiting.containsKey(task.getKey()))
                                .map(task -> cell(task.getValue(), "#"))
                                .collect(Collectors.joining(", ")));
    }

    /** Negative also where either has no number. */
    private static int compare(Map<String, String> one, Map<String, String> other, String column) {
        return cell(one, column).matches("\\d{1,9}") && cell(other, column).matches("\\d{1,9}")
                ? Integer.parseInt(cell(one, column)) - Integer.parseInt(cell(other, column))
                : -1;
    }

    private static String numberOf(String written) {
        return written.replaceFirst("^0+(?=.)", "");
    }

    private void gapIf(boolean holds, String gate, String gap) {
        if (holds) {
            gaps.add(gate + ": " + gap + ".");
        }
    }
}
