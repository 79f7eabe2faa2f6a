package jorgex.pi.cli;

import jorgex.pi.agent.Context7;
import jorgex.pi.agent.Engram;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.Registration;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.health.Health;
import jorgex.pi.health.Inspection;
import jorgex.pi.health.PolicyStatus;
import jorgex.pi.json.Json;
import jorgex.pi.lifecycle.ExperienceReceipt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import tools.jackson.databind.node.ObjectNode;

@Command(name = "status", description = "Report registration, Engram, Context7, permissions and experience.")
final class StatusCommand extends ReportingCommand {
    StatusCommand() {
        super("status");
    }

    @Override
    Reply reply(Context context) {
        Snapshot snapshot = context.committer().look();
        Inspection inspection = Inspection.of(snapshot);
        ObjectNode result = Json.object()
                .set("installation", installation(inspection.registration()))
                .set("engram", engram(inspection.engram()))
                .set("context7", context7(inspection.context7()))
                .set("permissions", permissions(inspection.policy()))
                .set("experience", experience(inspection.experience()));
        return new Reply(result, inspection.failure(), page -> HealthText.write(Health.of(snapshot), page));
    }

    private static ObjectNode installation(Registration registration) {
        ObjectNode json = state(Words.of(registration.state()))
                .put("matches", registration.matches().size());
        Flaw flaw = registration.flaw();
        return flaw == null ? json : json.put("path", flaw.path().toString()).put("reason", flaw.message());
    }

    private static ObjectNode engram(Engram engram) {
        ObjectNode json = state(Words.of(engram.state())).put("ownership", "user");
        if (engram.path() != null) {
            json.put("path", engram.path().toString()).put("source", engram.named() ? "environment" : "path");
        }
        return engram.state() == Engram.State.INVALID ? json.put("reason", engram.reason()) : json;
    }

    private static ObjectNode context7(Context7.@Nullable Obstacle obstacle) {
        return obstacle == null
                ? state("available")
                : state(Words.of(obstacle.state()))
                        .put("source", obstacle.source())
                        .put("code", obstacle.code());
    }

    private static ObjectNode permissions(PolicyStatus policy) {
        ObjectNode json = state(Words.of(policy.state()))
                .put("path", policy.path().toString())
                .put("receiptPath", policy.receiptPath().toString())
                .put("initialized", policy.initialized())
                .put("owned", policy.owned());
        return policy.flaw() == null ? json : json.put("reason", policy.flaw().message());
    }

    private static ObjectNode experience(ExperienceReceipt receipt) {
        ObjectNode json = state(receipt.isInitialized() ? "initialized" : "pending")
                .put("receiptPath", receipt.file().path().toString())
                .put("initialized", receipt.isInitialized());
        Flaw flaw = receipt.flaw();
        return flaw == null
                ? json
                : json.put("state", flaw.kind() == Flaw.Kind.UNREADABLE ? "unreadable" : "invalid")
                        .put("code", flaw.inReceipt().code())
                        .put("reason", flaw.message());
    }

    private static ObjectNode state(String state) {
        return Json.object().put("state", state);
    }
}
