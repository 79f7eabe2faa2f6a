package jorgex.pi.activity.work;

import static jorgex.pi.activity.work.PlanFile.cell;
import static jorgex.pi.activity.work.PlanFile.listIn;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jorgex.pi.agent.Snapshot;

/** The part of the PRE and POST audits that needs no judgement. Finding nothing does not make a plan clean. */
final class PlanAudit {
    private static final List<String> DECISION =
            List.of("Risk", "Existing protection", "New behavior", "Chosen seam", "Action");
    private static final String QUESTION = "[NEEDS CLARIFICATION";

    private final PlanFile plan;
    private final Snapshot snapshot;
    private final Path directory;
    private final Map<String, Map<String, String>> tasks = new LinkedHashMap<>();
    private final Set<String> ids = new HashSet<>();
    private final List<String> gaps = new ArrayList<>();

    private PlanAudit(PlanFile plan, Snapshot snapshot, Path directory) {
        this.plan = plan;
        this.snapshot = snapshot;
        this.directory = directory;
    }

    static List<String> gapsIn(PlanFile plan, Snapshot snapshot, Path directory) {
        PlanAudit audit = new PlanAudit(plan, snapshot, directory);
        audit.questions();
        audit.criteria();
        plan.tasks()
                .forEach(task -> audit.gapIf(
                        audit.tasks.putIfAbsent(numberOf(cell(task, "#")), task) != null,
                        "PRE",
                        "Two tasks are numbered " + cell(task, "#")));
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
        Map<String, List<Map<String, String>>> tasksOf = new HashMap<>();
        plan.tasks()
                .forEach(task -> listIn(task, "sc")
                        .forEach(id -> tasksOf.computeIfAbsent(id, _ -> new ArrayList<>())
                                .add(task)));
        for (PlanFile.Criterion criterion : plan.criteria()) {
            String id = criterion.id();
            if (!PlanFile.CRITERION_ID.matcher(id).matches()) {
                gapIf(true, "PRE", "The criterion on line " + criterion.line() + " has no id like SC-01");
                continue;
            }
            List<Map<String, String>> own = tasksOf.getOrDefault(id, List.of());
            boolean isBuilt = !own.isEmpty() && own.stream().allMatch(Plans::isDone);
            gapIf(!ids.add(id), "PRE", id + " is used twice");
            gapIf(own.isEmpty(), "PRE", id + " has no task");
            gapIf(
                    criterion.isTicked() && !own.isEmpty() && !isBuilt,
                    "POST",
                    id + " is ticked, but a task of it is not done");
            gapIf(
                    (criterion.isTicked() || isBuilt) && plan.citationOf(id).isEmpty(),
                    "POST",
                    "No evidence is cited for " + id);
        }
    }

    private void task(Map<String, String> task) {
        String name = "Task " + cell(task, "#");
        for (String column : List.of("agent", "scope", "sc", "spec")) {
            gapIf(
                    task.containsKey(column) && cell(task, column).isEmpty(),
                    "PRE",
                    name + " names no " + (column.equals("sc") ? "criterion" : column));
        }
        gapIf(listIn(task, "agent").size() > 1, "PRE", name + " names more than one agent");
        listIn(task, "sc")
                .forEach(id -> gapIf(!ids.contains(id), "PRE", name + " covers " + id + ", which is not a criterion"));
        for (String number : listIn(task, "deps")) {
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
                        Plans.isDone(task) && !Plans.isDone(earlier),
                        "POST",
                        name + " is done before " + number + ", which it depends on");
            }
        }
        spec(name, cell(task, "spec"));
    }

    private void spec(String name, String cell) {
        Matcher path = Pattern.compile("[^\\s`()\\[\\]]+\\.md").matcher(cell);
        if (!path.find()) {
            gapIf(!cell.isEmpty(), "PRE", name + "'s spec is not a file, so it could not be verified");
            return;
        }
        Optional<String> text = Stream.of(snapshot.home().project(), directory)
                .filter(base -> Documents.isEvidence(base, path.group()))
                .flatMap(base -> Optional.ofNullable(
                        snapshot.file(base.resolve(path.group())).text())
                        .stream())
                .findFirst();
        gapIf(text.isEmpty(), "PRE", name + "'s spec " + path.group() + " is not there");
        text.ifPresent(spec -> {
            gapIf(spec.contains(QUESTION), "PRE", name + "'s spec still needs clarification");
            List<String> lacking =
                    DECISION.stream().filter(part -> !spec.contains(part)).toList();
            gapIf(
                    spec.contains("Testing decision") && !lacking.isEmpty(),
                    "PRE",
                    name + "'s testing decision lacks " + String.join(", ", lacking));
        });
    }

    /** Takes away the tasks that wait for nothing, until only a cycle and what hangs on it could be left. */
    private void cycles() {
        Map<String, List<String>> waiting = new LinkedHashMap<>();
        tasks.forEach((number, task) -> waiting.put(
                number, listIn(task, "deps").stream().map(PlanAudit::numberOf).toList()));
        for (int before = -1; before != waiting.size(); ) {
            before = waiting.size();
            waiting.values().removeIf(needs -> needs.stream().noneMatch(waiting::containsKey));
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
