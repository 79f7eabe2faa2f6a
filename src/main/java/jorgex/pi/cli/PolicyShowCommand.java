package jorgex.pi.cli;

import java.util.List;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.json.Json;
import jorgex.pi.json.Secrets;
import jorgex.pi.policy.Rule;
import jorgex.pi.policy.Simulator;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import tools.jackson.databind.node.ObjectNode;

@Command(name = "show", description = "List the rules in effect. Of those that match, the last decides.")
final class PolicyShowCommand extends ReportingCommand {
    @Mixin
    PiOption pi = new PiOption();

    PolicyShowCommand() {
        super("policy");
    }

    @Override
    Reply reply(Context context) {
        Snapshot snapshot = context.committer().look();
        Simulator simulator = Simulator.in(snapshot, pi.search(snapshot).install());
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
