package jorgex.pi.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import jorgex.pi.agent.Printable;
import jorgex.pi.agent.Problem;
import jorgex.pi.agent.Product;
import jorgex.pi.health.Inspection.Failure;
import jorgex.pi.json.Json;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** The one line of JSON that every command answers with. */
record Envelope(Path root, String version) {
    private static final int MAX_BYTES = 65_536;

    static Envelope of(Product product) {
        return new Envelope(product.root(), product.version());
    }

    static boolean fits(String line) {
        return line.getBytes(UTF_8).length <= MAX_BYTES;
    }

    String around(String command, ObjectNode result, @Nullable Failure failure) {
        ObjectNode record =
                Json.object().put("schemaVersion", 1).put("command", command).put("ok", failure == null);
        record.putObject("package")
                .put("name", Product.NAME)
                .put("version", version)
                .put("root", root.toString());
        record.set("result", result);
        if (failure != null) {
            Problem problem = failure.problem();
            ObjectNode error = record.putObject("error")
                    .put("phase", failure.phase())
                    .put("code", problem.code())
                    .put("message", problem.message());
            if (!problem.remedy().isEmpty()) {
                error.put("remedy", problem.remedy());
            }
        }
        return Printable.line(Json.compact(record)) + "\n";
    }

    /** A failure of the runner itself, which belongs to no command and has no remedy. */
    String runnerFailure(String phase, String code, String message) {
        return around("unknown", Json.object(), new Failure(phase, new Problem(code, message, "")));
    }
}
