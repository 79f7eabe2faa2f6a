package jorgex.pi.cli;

import java.util.List;
import jorgex.pi.json.Json;
import jorgex.pi.json.Secrets;
import jorgex.pi.policy.Rule;
import jorgex.pi.policy.Simulator;
import picocli.CommandLine.Command;
import tools.jackson.databind.node.ObjectNode;

@Command(name = "show", description = "List the rules in effect. Of those that match, the last decides.")
final class PolicyShowCommand extends ReportingCommand {
    PolicyShowCommand() {
        super("policy");
    }

    @Override
    Reply reply(Context context) {
        Simulator simulator = Simulator.in(context.committer().look(), null);
        List<Rule> rules = simulator.policy().rules();
        ObjectNode result = Json.object().set("cautions", Json.array(simulator.standingCautions()));
        result.putArray("rules").addAll(rules.stream().map(PolicyCommand::json).toList());
        return new Reply(result, null, page -> {
            page.table(
                    "",
                    List.of("Surface", "Pattern", "Action", "From"),
                    rules.stream()
                            .map(rule -> List.of(
                                    Secrets.maskName(rule.surface()),
                                    Secrets.maskName(rule.pattern()),
                                    rule.decision().word(),
                                    rule.origin())));
            PolicyCommand.cautions(simulator.standingCautions(), page);
        });
    }
}
