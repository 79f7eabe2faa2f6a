package jorgex.pi.realpi;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import jorgex.pi.Sandbox;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.policy.DefaultPolicyTest;
import jorgex.pi.policy.Explanation;
import jorgex.pi.policy.PolicyCases;
import jorgex.pi.policy.Rule;
import jorgex.pi.policy.Simulator;
import jorgex.pi.policy.ToolCall;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Holds the simulator against the real pi-permission-system: the decision, the rule that made it, and whose that is. */
@Tag("real-pi")
class PermissionsIT {
    private static final int POLICIES = 150;
    private static final int CALLS_EACH = 20;

    private record Case(Sandbox home, List<ToolCall> calls) {}

    @TempDir
    Path scratch;

    @Test
    void generatedPoliciesAndCalls() throws Exception {
        long first = Long.getLong("seed", 0);
        List<Case> cases = new ArrayList<>();
        for (long seed = first; seed < first + POLICIES; seed++) {
            Sandbox home = new Sandbox(scratch.toRealPath().resolve("seed" + seed));
            cases.add(new Case(
                    home,
                    Stream.generate(new PolicyCases(home, seed)::call)
                            .limit(CALLS_EACH)
                            .toList()));
        }

        List<String> decisions = agreedDecisionsIn(cases);

        for (String decision : List.of("allow", "ask", "deny")) {
            assertThat(Collections.frequency(decisions, decision)).as(decision).isGreaterThan(decisions.size() / 6);
        }
    }

    @Test
    void ourDefaultPolicy() throws Exception {
        List<String[]> lines =
                DefaultPolicyTest.lines().map(line -> line.split(" ", 2)).toList();
        Case all = new Case(
                DefaultPolicyTest.homeIn(scratch.toRealPath()),
                lines.stream().map(line -> ToolCall.typed("bash", line[1])).toList());

        assertThat(agreedDecisionsIn(List.of(all)))
                .isEqualTo(lines.stream()
                        .map(line -> line[0].replace("gap", "allow"))
                        .toList());
    }

    private List<String> agreedDecisionsIn(List<Case> cases) throws Exception {
        JsonNode answers = askTheRealOne(cases);
        List<String> disagreements = new ArrayList<>();
        for (int index = 0; index < cases.size(); index++) {
            Case each = cases.get(index);
            Simulator simulator = Simulator.in(new Snapshot(each.home().home(), List.of()), null);
            for (int call = 0; call < each.calls().size(); call++) {
                String ours = summary(simulator.explain(each.calls().get(call)).deciding());
                String real = summary(answers.get(index).get(call));
                if (!ours.equals(real)) {
                    disagreements.add(each.home().path("..").getFileName() + " "
                            + each.calls().get(call) + "\n  we: " + ours + "\n  it: " + real);
                }
            }
        }
        assertThat(String.join("\n", disagreements)).isEmpty();
        return answers.findValuesAsString("decision");
    }

    private static String summary(Explanation.Step step) {
        Rule rule = step.rule();
        // Of the rule for a skill, the real one does not tell.
        boolean isWritten = rule != null && step.gate() != Explanation.Gate.SKILL && rule.kind() == Rule.Kind.WRITTEN;
        String origin = !isWritten
                ? ""
                : rule.decision() != step.decision() ? "yolo" : rule.isProjects() ? "project" : "global";
        return step.decision().word().toLowerCase(Locale.ROOT)
                + (isWritten ? " by " + rule.pattern() + " of " + origin : "");
    }

    /** It names its own reasons in angle brackets. */
    private static String summary(JsonNode answer) {
        String pattern = answer.path("pattern").asString();
        return answer.path("decision").asString()
                + (pattern.matches("|<.*>")
                        ? ""
                        : " by " + pattern + " of " + answer.path("origin").asString());
    }

    private JsonNode askTheRealOne(List<Case> cases) throws Exception {
        Path file = scratch.resolve("cases.json");
        Sandbox.MAPPER.writeValue(
                file,
                cases.stream()
                        .map(each -> Map.of(
                                "home", each.home().path("../home").toString(),
                                "agent", each.home().path("").toString(),
                                "project", each.home().path("../project").toString(),
                                "calls",
                                        each.calls().stream()
                                                .map(call -> Map.of("tool", call.tool(), "input", call.input()))
                                                .toList()))
                        .toList());
        String oracle = Path.of("src/test/resources/real-pi/permission-oracle.mjs")
                .toAbsolutePath()
                .toString();
        return new PiHome(Files.createDirectory(scratch.resolve("oracle")))
                .run(
                        Installed.node(),
                        oracle,
                        PiRelease.V1_11_0.packageRoot().toString(),
                        Installed.companions().toString(),
                        file.toString())
                .succeeded()
                .lastRecord();
    }
}
