package jorgex.pi.activity.work;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jorgex.pi.activity.work.Board.Item;
import jorgex.pi.activity.work.Board.Proof;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.Links;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.agent.Tree;
import jorgex.pi.agent.loading.Scope;
import jorgex.pi.json.Json;
import tools.jackson.databind.JsonNode;

/** The plans of pi-goals. A tick is a claim; the sign-off in the session is the authority, and a line in the log only a trace. */
record GoalPlans(Snapshot snapshot, List<SessionState> sessions) {
    private static final String SUPERVISOR = "pi-goals-main-supervisor-v1";
    private static final Pattern GOAL = Pattern.compile("(?is)\\s*(?:[-*]|\\d+\\.)\\s+\\[([ /x✓-])]\\s+goal:\\s*(.*)");
    private static final Pattern SIGN_OFF = Pattern.compile("(?s)(?>.*?signed off \")(.*?)\" \\(judge (accept)?");

    Stream<Board> boards() {
        Path project = snapshot.home().project();
        Map<Path, JsonNode> states = new LinkedHashMap<>();
        for (SessionState session : sessions) {
            session.latest(SUPERVISOR).stream()
                    .limit(1)
                    .filter(state ->
                            Documents.isEvidence(project, state.path("plan").stringValue("")))
                    .forEach(state -> states.putIfAbsent(
                            Links.followed(project.resolve(state.path("plan").stringValue())), state));
        }
        Tree.childrenOf(project.resolve(".pi/plan")).stream()
                .filter(file -> file.toString().endsWith(".md"))
                .forEach(file -> states.putIfAbsent(Links.followed(file), Json.object()));
        return states.entrySet().stream().map(plan -> boardOf(snapshot.file(plan.getKey()), plan.getValue()));
    }

    private Board boardOf(FileState file, JsonNode state) {
        String name = String.valueOf(file.path().getFileName());
        List<String> lines = Documents.linesOf(file);
        if (lines == null) {
            return Board.unreadable(Board.Kind.GOAL_PLAN, name, file.path(), Documents.whyUnreadable(file));
        }
        List<String> head = lines.stream()
                .takeWhile(line -> !line.matches("(?i)#+\\s*log\\s*"))
                .toList();
        Map<String, Boolean> judgements = judgementsIn(lines.subList(head.size(), lines.size()));
        List<Matcher> goals =
                head.stream().map(GOAL::matcher).filter(Matcher::matches).toList();
        Map<String, Long> uses = goals.stream()
                .collect(Collectors.groupingBy(GoalPlans::subjectOf, TreeMap::new, Collectors.counting()));
        List<String> gaps = new ArrayList<>(goals.isEmpty() ? List.of("It has no goal.") : List.of());
        uses.forEach((subject, count) -> gaps.addAll(
                count > 1
                        ? List.of("The goal \"" + subject + "\" is there twice, so it cannot be signed off.")
                        : List.of()));
        String objective = head.stream()
                .dropWhile(line -> !line.matches("(?i)#+\\s*objective\\s*"))
                .skip(1)
                .filter(line -> !line.isBlank())
                .limit(1)
                .filter(line -> !line.startsWith("#"))
                .findFirst()
                .orElse(name);
        return new Board(
                Board.Kind.GOAL_PLAN,
                objective.strip(),
                file.path(),
                state.path("mode").stringValue(""),
                Map.of(),
                goals.stream()
                        .map(goal -> itemOf(
                                goal,
                                uses.getOrDefault(subjectOf(goal), 0L) == 1
                                        ? state.path("signoffs").path(subjectOf(goal))
                                        : Json.object(),
                                judgements))
                        .toList(),
                gaps);
    }

    /** By a goal's title, whether the last judge in the log accepted it. */
    private static Map<String, Boolean> judgementsIn(List<String> log) {
        Map<String, Boolean> judgements = new HashMap<>();
        log.stream()
                .map(SIGN_OFF::matcher)
                .filter(Matcher::lookingAt)
                .forEach(line -> judgements.put(line.group(1), line.group(2) != null));
        return judgements;
    }

    private Item itemOf(Matcher goal, JsonNode signOff, Map<String, Boolean> judgements) {
        String title = goal.group(2).strip();
        Proof unticked = switch (goal.group(1)) {
            case " " -> Proof.OPEN;
            case "/" -> Proof.UNDER_WAY;
            case "-" -> Proof.DROPPED;
            default -> null;
        };
        if (unticked != null) {
            return new Item("Goals", title, unticked, "");
        }
        List<String> evidence = Scope.strings(signOff.path("evidence"));
        if (evidence.isEmpty()) {
            String judged = Optional.ofNullable(judgements.get(title))
                    .map(isAccepted ->
                            isAccepted ? "The log says that a judge accepted it." : "The judge was inconclusive.")
                    .orElse(
                            goal.group(1).equals("✓")
                                    ? "Marked as reviewed; no evidence is on record."
                                    : "Ticked, with no sign-off on record.");
            return new Item("Goals", title, Proof.CLAIMED, judged);
        }
        List<String> gone = evidence.stream()
                .filter(name -> !Documents.isEvidence(snapshot.home().project(), name))
                .toList();
        return gone.isEmpty()
                ? new Item(
                        "Goals",
                        title,
                        Proof.EVIDENCED,
                        "Signed off: " + signOff.path("observation").stringValue(""))
                : new Item(
                        "Goals",
                        title,
                        Proof.CLAIMED,
                        "Signed off, but its evidence has gone: " + String.join(", ", gone));
    }

    private static String subjectOf(Matcher goal) {
        return goal.group(2).strip().toLowerCase(Locale.ROOT);
    }
}
