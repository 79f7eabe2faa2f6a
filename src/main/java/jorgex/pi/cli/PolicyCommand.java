package jorgex.pi.cli;

import java.util.List;
import jorgex.pi.json.Json;
import jorgex.pi.json.Position;
import jorgex.pi.json.Secrets;
import jorgex.pi.policy.Decision;
import jorgex.pi.policy.PolicyLayer;
import jorgex.pi.policy.Rule;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tools.jackson.databind.node.ObjectNode;

@Command(
        name = "policy",
        synopsisSubcommandLabel = "COMMAND",
        description = "Show the permission policy, and what it would decide.",
        subcommands = {PolicyShowCommand.class, PolicyExplainCommand.class})
final class PolicyCommand {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    static ObjectNode json(Rule rule) {
        ObjectNode json = Json.object()
                .put("surface", Secrets.maskName(rule.surface()))
                .put("pattern", Secrets.maskName(rule.pattern()))
                .put("action", Words.of(rule.decision()));
        if (rule.layer() instanceof PolicyLayer layer && rule.position() instanceof Position at) {
            json.put("path", layer.file().path().toString()).put("line", at.line());
        }
        return json;
    }

    static Page.Ink inkOf(Decision decision) {
        return switch (decision) {
            case ALLOW -> Page.Ink.GREEN;
            case ASK -> Page.Ink.YELLOW;
            case DENY -> Page.Ink.RED;
        };
    }

    static void cautions(List<String> cautions, Page page) {
        cautions.forEach(caution -> page.line("").line(Page.Ink.YELLOW, "! " + caution));
    }
}
