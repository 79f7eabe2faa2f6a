package jorgex.pi.policy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.agent.loading.Setup;
import jorgex.pi.host.PiInstall;
import jorgex.pi.json.Json;
import jorgex.pi.json.Secrets;
import jorgex.pi.policy.Explanation.Step;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Puts a tool call through the gates of pi-permission-system 20.7.3. Nothing is run. */
public final class Simulator {
    private final Setup setup;
    private final Policy policy;
    private final Gates gates;

    private Simulator(Setup setup, @Nullable Path piPackage) {
        this.setup = setup;
        this.policy = Policy.in(setup);
        this.gates = new Gates(setup, policy, piPackage);
    }

    public static Simulator in(Snapshot snapshot, @Nullable PiInstall pi) {
        return new Simulator(PiInstall.setupOf(snapshot, pi), pi == null ? null : pi.directory());
    }

    public Policy policy() {
        return policy;
    }

    public Explanation explain(ToolCall call) {
        List<Step> steps = new ArrayList<>();
        List<String> cautions = new ArrayList<>(standingCautions());
        if (!call.path().isEmpty()) {
            steps.addAll(gates.ofFile(call));
        }
        JsonNode shellTool = policy.shellTool(call.tool());
        if (call.tool().equals("bash") || !shellTool.isEmpty()) {
            JsonNode keys = call.tool().equals("bash") ? Json.object() : shellTool;
            ShellGates shell = new ShellGates(
                    gates,
                    policy,
                    call.text(keys.path("commandArgument").stringValue("command")),
                    call.text(keys.path("workdirArgument").stringValue("")));
            steps.addAll(shell.steps());
            cautions.addAll(shell.gapsAt(new Explanation(steps, List.of()).decision()));
        } else {
            steps.add(gates.ofTool(call));
        }
        Explanation explanation = new Explanation(upToFirstDenial(steps), cautions);
        if (explanation.decision() != Decision.DENY
                && policy.ruleFor(call.tool(), List.of(Policy.ANY)).decision() == Decision.DENY) {
            cautions.add("The rule \"*\" for " + Secrets.maskName(call.tool())
                    + " denies, so Pi does not offer this tool to the model at all.");
        }
        return new Explanation(explanation.steps(), List.copyOf(cautions));
    }

    /** Whether a rule denies reading a file, or wants it asked about. With a policy discarded, any may. */
    public boolean protects(Path file) {
        AccessPath path = gates.locate(file.toString());
        return policy.layers().stream().anyMatch(layer -> layer.discardedFor() != null)
                || Stream.of("path", "read")
                        .map(surface -> policy.ruleFor(surface, path.spellings()))
                        .anyMatch(rule -> rule.kind() == Rule.Kind.WRITTEN && policy.effectOf(rule) != Decision.ALLOW);
    }

    public boolean isEnforced() {
        return PermissionSystem.isLoadedIn(setup);
    }

    /** What holds for every call. */
    public List<String> standingCautions() {
        List<String> cautions = new ArrayList<>();
        if (!isEnforced()) {
            cautions.add(
                    "Pi does not load pi-permission-system here, so in fact everything runs. This is what the policy would decide.");
        }
        if (policy.yolo().isPresent()) {
            cautions.add("yoloMode is on, so whatever a rule would ask about runs at once.");
        }
        for (PolicyLayer layer : policy.layers()) {
            if (layer.discardedFor() instanceof Flaw flaw) {
                cautions.add((layer.isProject() ? "The project's" : "Your") + " policy is discarded whole, because it "
                        + flaw.predicate() + (flaw.position() == null ? "." : " (" + flaw.position() + ")."));
            }
        }
        return cautions;
    }

    private static List<Step> upToFirstDenial(List<Step> steps) {
        int denial = (int) steps.stream()
                .takeWhile(step -> step.decision() != Decision.DENY)
                .count();
        int end = denial;
        while (end < steps.size() && steps.get(end).gate() == steps.get(denial).gate()) {
            end++;
        }
        return List.copyOf(steps.subList(0, end));
    }
}
