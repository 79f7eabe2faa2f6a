package jorgex.pi.cli;

import jorgex.pi.health.deep.Bridge;
import jorgex.pi.json.Json;
import picocli.CommandLine.Command;
import tools.jackson.databind.node.ObjectNode;

@Command(name = "bridge", description = "For the package in Pi: say what a session may offer.")
final class BridgeCommand extends ReportingCommand {
    BridgeCommand() {
        super("bridge");
    }

    @Override
    Reply reply(Context context) {
        ObjectNode verdict = Bridge.in(
                context.committer().look(), context.product(), context.clock().instant());
        return new Reply(
                verdict,
                null,
                page -> verdict.forEachEntry((name, value) -> page.line(name + ": " + Json.compact(value))));
    }
}
