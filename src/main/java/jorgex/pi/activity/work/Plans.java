package jorgex.pi.activity.work;

import static jorgex.pi.activity.work.PlanFile.cell;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jorgex.pi.activity.work.Board.Item;
import jorgex.pi.activity.work.Board.Proof;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.agent.Tree;

/** The orchestrator's plans, in {@code work/NAME/plan.md}. */
final class Plans {
    /** A log, or a file in a directory of results. Any other that is mentioned may as well be a source. */
    private static final Pattern FILE_NAME = Pattern.compile(
            "(?:[^\\s`,;()]*(?:evidence|reports?|results|screenshots)/[^\\s`,;()]+\\.\\w+|[^\\s`,;()\\[\\]]+\\.(?:log|out|tap)\\b)");

    private Plans() {}

    static Stream<Board> in(Snapshot snapshot) {
        return Tree.childrenOf(snapshot.home().project().resolve("work")).stream()
                .filter(Files::isDirectory)
                .map(directory -> snapshot.file(directory.resolve("plan.md")))
                .filter(file -> !file.isAbsent())
                .map(file -> boardOf(file, snapshot));
    }

    static boolean isDone(Map<String, String> task) {
        return cell(task, "status").matches("(?i).*✅.*|done");
    }

    private static Board boardOf(FileState file, Snapshot snapshot) {
        Path directory = file.path().resolveSibling("");
        String name = String.valueOf(directory.getFileName());
        List<String> lines = Documents.linesOf(file);
        if (lines == null) {
            return Board.unreadable(Board.Kind.PLAN, name, file.path(), Documents.whyUnreadable(file));
        }
        PlanFile plan = PlanFile.of(lines);
        Map<String, String> facts = new LinkedHashMap<>();
        Stream.of("Branch", "Date")
                .filter(label -> !plan.label(label).isEmpty())
                .forEach(label -> facts.put(label, plan.label(label)));
        List<Path> bases = List.of(snapshot.home().project(), directory);
        List<String> gaps = new ArrayList<>(PlanAudit.gapsIn(plan, snapshot, directory));
        plan.criteria()
                .forEach(criterion -> goneFrom(plan.citationOf(criterion.id()), bases)
                        .forEach(gone -> gaps.add(
                                "POST: " + criterion.id() + " cites " + gone + ", which is missing or empty.")));
        facts.put("Audit", (gaps.isEmpty() ? "No structural gap. " : "") + "Only work-audit can judge the content.");
        return new Board(
                Board.Kind.PLAN,
                lines.stream()
                        .filter(line -> line.startsWith("# "))
                        .map(line -> line.substring(2).strip())
                        .findFirst()
                        .orElse(name),
                file.path(),
                plan.label("Status"),
                facts,
                Stream.concat(
                                plan.criteria().stream()
                                        .map(criterion -> itemOf(criterion, plan.citationOf(criterion.id()), bases)),
                                plan.tasks().stream().map(Plans::itemOf))
                        .toList(),
                gaps);
    }

    /** Words about a test run are a claim. A log or a report that is cited, and is there, is evidence. */
    private static Item itemOf(PlanFile.Criterion criterion, String citation, List<Path> bases) {
        boolean isEvidenced =
                FILE_NAME.matcher(citation).find() && goneFrom(citation, bases).isEmpty();
        Proof proof = !criterion.isTicked() ? Proof.OPEN : isEvidenced ? Proof.EVIDENCED : Proof.CLAIMED;
        return new Item(
                "Success criteria",
                (criterion.id() + " " + criterion.text()).strip(),
                proof,
                citation.replace("`", ""));
    }

    private static List<String> goneFrom(String citation, List<Path> bases) {
        return FILE_NAME
                .matcher(citation)
                .results()
                .map(MatchResult::group)
                .filter(name -> bases.stream().noneMatch(base -> Documents.isEvidence(base, name)))
                .toList();
    }

    private static Item itemOf(Map<String, String> task) {
        String status = cell(task, "status");
        Proof proof = isDone(task)
                ? Proof.CLAIMED
                : status.isEmpty() || status.matches("(?i).*⬜.*|pending") ? Proof.OPEN : Proof.UNDER_WAY;
        String stage = status.contains("🔴")
                ? "test failing"
                : status.contains("🟢")
                        ? "test passing"
                        : status.contains("🔍") ? "in review" : proof == Proof.UNDER_WAY ? status : "";
        return new Item(
                "Tasks",
                cell(task, "#") + " " + cell(task, "task"),
                proof,
                Stream.of(cell(task, "agent"), cell(task, "sc"), stage)
                        .filter(part -> !part.isEmpty())
                        .collect(Collectors.joining(" · ")));
    }
}
