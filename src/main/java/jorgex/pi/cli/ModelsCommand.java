package jorgex.pi.cli;

import static jorgex.pi.lifecycle.ManagedField.CONTEXT_WINDOW;
import static jorgex.pi.lifecycle.ManagedField.MODEL;
import static jorgex.pi.lifecycle.ManagedField.PROVIDER;

import java.util.List;
import jorgex.pi.json.Json;
import picocli.CommandLine.Command;
import tools.jackson.databind.node.ObjectNode;

@Command(name = "models", description = "Name the model that sync offers as the default.")
final class ModelsCommand extends ReportingCommand {
    private static final List<String> TIERS = List.of("strong", "standard", "cheap");

    ModelsCommand() {
        super("models");
    }

    @Override
    Reply reply(Context context) {
        ObjectNode result = Json.object().put("mode", "managed-primary");
        result.putObject("primary")
                .set("provider", PROVIDER.value())
                .set("model", MODEL.value())
                .set("contextWindow", CONTEXT_WINDOW.value());
        return new Reply(result.set("tiers", Json.array(TIERS)), null, ModelsCommand::describe);
    }

    private static void describe(Page page) {
        page.line("Primary model:  " + PROVIDER.value().asString() + "/"
                        + MODEL.value().asString())
                .line("Context window: " + CONTEXT_WINDOW.value().asString() + " tokens, as a local request")
                .line("Tiers:          " + String.join(", ", TIERS));
    }
}
