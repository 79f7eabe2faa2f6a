package jorgex.pi.cli;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Problem;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.health.Inspection.Failure;
import jorgex.pi.health.deep.BugReport;
import jorgex.pi.health.deep.Diagnosis;
import jorgex.pi.health.deep.Finding;
import jorgex.pi.health.deep.Repair;
import jorgex.pi.health.deep.Severity;
import jorgex.pi.json.Json;
import jorgex.pi.json.Position;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

@Command(
        name = "check",
        description =
                "Find what would keep Pi from starting, or from being protected. Repeat --agent-dir to check many.")
final class CheckCommand extends ReportingCommand {
    @Option(names = "--report", description = "Write Markdown for a bug tracker, without secrets or personal paths.")
    boolean report;

    @Mixin
    PiOption pi = new PiOption();

    CheckCommand() {
        super("check");
    }

    /** The form that scripts run, {@code check [--json] [--agent-dir DIR]...}; anything else is left to picocli. */
    static Optional<Subcommand> ofPlain(List<String> arguments) {
        Deque<String> rest = new ArrayDeque<>(arguments);
        if (!"check".equals(rest.poll())) {
            return Optional.empty();
        }
        CheckCommand command = new CheckCommand();
        while (!rest.isEmpty()) {
            String option = rest.pop();
            if (option.equals("--json") && !command.json) {
                command.json = true;
            } else if (option.equals("--agent-dir")
                    && rest.peek() instanceof String value
                    && !value.isEmpty()
                    && !value.startsWith("-")) {
                command.agentDirectories.add(rest.pop());
            } else {
                return Optional.empty();
            }
        }
        return Optional.of(command);
    }

    @Override
    boolean takesManyHomes() {
        return true;
    }

    @Override
    Reply reply(Context context) {
        List<Diagnosis> diagnoses = agentDirectories.size() < 2
                ? List.of(diagnose(context.home(), context))
                : agentDirectories.parallelStream()
                        .map(directory ->
                                diagnose(PiHome.resolve(context.home().environment(), directory, project), context))
                        .toList();
        // The project, and the files in the user's home, are the same for every agent directory.
        Map<String, Finding> findings = new LinkedHashMap<>();
        diagnoses.forEach(diagnosis -> diagnosis
                .findings()
                .forEach(finding -> findings.merge(
                        finding.id(), finding, BinaryOperator.minBy(Comparator.comparing(Finding::severity)))));
        ObjectNode result = Json.object();
        ArrayNode listed = result.putArray("findings");
        findings.forEach((id, finding) -> listed.add(json(id, finding)));
        Failure failure = findings.values().stream()
                .filter(finding -> finding.severity() == Severity.ERROR)
                .findFirst()
                .map(first -> new Failure("check", new Problem("UNHEALTHY", first.message(), first.remedy())))
                .orElse(null);
        return new Reply(
                result,
                failure,
                page -> diagnoses.forEach(diagnosis -> {
                    if (report) {
                        BugReport.of(diagnosis, context.product()).lines().forEach(page::line);
                    } else {
                        DiagnosisText.write(diagnosis, pi, page);
                    }
                }));
    }

    private Diagnosis diagnose(PiHome home, Context context) {
        Snapshot snapshot = new Snapshot(home, List.of());
        return Diagnosis.of(
                snapshot,
                context.product(),
                pi.search(snapshot).install(),
                context.clock().instant());
    }

    private static ObjectNode json(String id, Finding finding) {
        ObjectNode json = Json.object()
                .put("id", id)
                .put("check", finding.check())
                .put("severity", Words.of(finding.severity()))
                .put("message", finding.message())
                .put("remedy", finding.remedy());
        if (finding.path() instanceof Path path) {
            json.put("path", path.toString());
        }
        if (finding.position() instanceof Position(int line, int column)) {
            json.put("line", line).put("column", column);
        }
        if (!finding.pointer().isEmpty()) {
            json.put("pointer", finding.pointer());
        }
        return finding.repair() instanceof Repair repair ? json.put("repair", repair.label()) : json;
    }
}
