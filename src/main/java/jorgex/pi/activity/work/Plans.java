package jorgex.pi.activity.work;

import static jorgex.pi.activity.work.PlanFile.cell;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jorgex.pi.activity.work.Board.Item;
import jorgex.pi.activity.work.Board.Proof;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.agent.Tree;

/** The orchestrator's plans, in {@code work/NAME/plan.md}. */
final class Plans {
    private Plans() {}

    static Stream<Board> in(Snapshot snapshot) {
        return Tree.childrenOf(snapshot.home().project().resolve("work")).stream()
                .filter(Files::isDirectory)
                .map(directory -> snapshot.file(directory.resolve("plan.md")))
                .filter(file -> !file.isAbsent())
                .map(file -> boardOf(file, snapshot));
    }

    static boolean isDone(Map<String, String> task) {
        return cell(task, "status").contains("✅") || cell(task, "status").equalsIgnoreCase("done");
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
        Map<String, Citation> citations =
                Citation.in(plan, List.of(snapshot.home().project(), directory));
        List<String> gaps = PlanAudit.gapsIn(plan, citations, snapshot, directory);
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
                                        .map(criterion -> itemOf(
                                                criterion, citations.getOrDefault(criterion.id(), Citation.NONE))),
                                plan.tasks().stream().map(Plans::itemOf))
                        .toList(),
                gaps);
    }

    private static Item itemOf(PlanFile.Criterion criterion, Citation citation) {
        Proof proof = !criterion.isTicked() ? Proof.OPEN : citation.isEvidence() ? Proof.EVIDENCED : Proof.CLAIMED;
        return new Item(
                "Success criteria",
                (criterion.id() + " " + criterion.text()).strip(),
                proof,
                citation.words().replace("`", ""));
    }

    private static Item itemOf(Map<String, String> task) {
        String status = cell(task, "status");
        Proof proof = isDone(task)
                ? Proof.CLAIMED
                : status.isEmpty() || status.contains("⬜") || status.equalsIgnoreCase("pending")
                        ? Proof.OPEN
                        : Proof.UNDER_WAY;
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
