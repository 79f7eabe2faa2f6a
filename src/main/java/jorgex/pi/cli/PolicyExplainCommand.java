package jorgex.pi.cli;

import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Problem;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.json.Json;
import jorgex.pi.policy.Explanation;
import jorgex.pi.policy.Rule;
import jorgex.pi.policy.Simulator;
import jorgex.pi.policy.ToolCall;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.node.ObjectNode;

@Command(name = "explain", description = "Say whether a tool call would run, and which rule decides. Nothing is run.")
final class PolicyExplainCommand extends ReportingCommand {
    @Parameters(index = "0", paramLabel = "TOOL", description = "Such as bash, read, write or mcp.")
    String tool = "";

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "INPUT_JSON",
            description = "Such as '{\"command\":\"ls\"}', or simply the command or the path.")
    String input = "";

    @Mixin
    PiOption pi = new PiOption();

    PolicyExplainCommand() {
        super("policy");
    }

    @Override
    Reply reply(Context context) {
        if (tool.strip().contains(" ")) {
            throw new Problem(
                            "INVALID_TOOL",
                            "A tool's name is one word.",
                            "For a command, name the tool first: policy explain bash " + PiHome.quoted(tool))
                    .refusal();
        }
        Snapshot snapshot = context.committer().look();
        Simulator simulator = Simulator.in(snapshot, pi.search(snapshot).install());
        Explanation explanation = simulator.explain(ToolCall.typed(tool.strip(), input));
        ObjectNode result = json(explanation.deciding())
                .put("enforced", simulator.isEnforced())
                .set("cautions", Json.array(explanation.cautions()));
        result.putArray("steps")
                .addAll(explanation.steps().stream()
                        .map(PolicyExplainCommand::json)
                        .toList());
        return new Reply(result, null, page -> {
            if (!simulator.isEnforced()) {
                page.line(Page.Ink.RED, "It would run: nothing enforces the policy here. If something did:");
            }
            describe(explanation, page);
        });
    }

    private static ObjectNode json(Explanation.Step step) {
        ObjectNode json = Json.object()
                .put("decision", Words.of(step.decision()))
                .put("gate", Words.of(step.gate()))
                .put("subject", step.subject());
        if (step.rule() instanceof Rule rule) {
            json.set("rule", PolicyCommand.json(rule));
        }
        return step.remark().isEmpty() ? json : json.put("remark", step.remark());
    }

    private static void describe(Explanation explanation, Page page) {
        page.put(
                        PolicyCommand.inkOf(explanation.decision()),
                        explanation.decision().word() + ". ")
                .line(Page.Ink.BOLD, explanation.verdict() + ".");
        for (Explanation.Step step : explanation.steps()) {
            page.line("")
                    .put(
                            PolicyCommand.inkOf(step.decision()),
                            Page.padded(step.decision().word(), 7))
                    .put(Page.Ink.DIM, step.gate().title() + ": ")
                    .line(step.subject());
            page.line("       " + step.reason());
        }
        PolicyCommand.cautions(explanation.cautions(), page);
    }
}
