package jorgex.pi.cli;

import jorgex.pi.agent.Snapshot;
import jorgex.pi.health.Check;
import jorgex.pi.health.Health;
import jorgex.pi.json.Json;
import picocli.CommandLine.Command;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

@Command(name = "doctor", description = "Run the five health checks.")
final class DoctorCommand extends ReportingCommand {
    DoctorCommand() {
        super("doctor");
    }

    @Override
    Reply reply(Context context) {
        Snapshot snapshot = context.committer().look();
        Health health = Health.ofContract(snapshot);
        ObjectNode result = Json.object().put("healthy", health.failure() == null);
        ArrayNode checks = result.putArray("checks");
        for (Check check : health.checks()) {
            checks.addObject().put("id", Words.of(check.subject())).put("status", check.passes() ? "ok" : "error");
        }
        return new Reply(result, health.failure(), page -> HealthText.write(Health.of(snapshot), page));
    }
}
