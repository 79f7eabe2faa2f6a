package jorgex.pi.host;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import jorgex.pi.agent.Child;
import jorgex.pi.agent.Product;
import jorgex.pi.agent.Progress;
import jorgex.pi.agent.Versions;
import jorgex.pi.host.Answer.Verdict;
import jorgex.pi.json.Dialect;
import jorgex.pi.json.Json;
import jorgex.pi.json.JsonDocument;
import jorgex.pi.json.Secrets;
import jorgex.pi.json.SyntaxException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A conversation with a Pi in RPC mode. An answer is the response that bears its request's id, and nothing else. */
final class Rpc implements AutoCloseable {
    private static final Duration FAREWELL = Duration.ofSeconds(3);

    /** Pi did not answer. */
    static final class Silence extends Exception {
        private final transient Answer answer;

        Silence(Answer answer) {
            this.answer = answer;
        }

        Answer answer() {
            return answer;
        }
    }

    private final Child pi;
    private final Progress progress;
    private int requests;
    private boolean isListening;

    Rpc(PiProgram program, String version, Path directory, List<String> options, Progress progress) {
        List<String> arguments = new ArrayList<>(List.of("--mode", "rpc"));
        arguments.addAll(options);
        // Earlier releases stop at an option that they do not know.
        if (Versions.compare(version, "1.0.4") >= 0) {
            arguments.add("--no-mcp");
        }
        this.progress = progress;
        pi = program.start(directory, arguments);
    }

    JsonNode ask(ObjectNode request, Duration patience) throws Silence {
        String id = Product.NAME + "-" + ++requests;
        isListening = false;
        pi.send(Json.compact(request.put("id", id)));
        Child.Ending ending =
                pi.await(patience, progress, output -> responseIn(output, id).isPresent());
        Optional<JsonNode> response = responseIn(pi.output(), id);
        isListening = response.isPresent();
        return response.orElseThrow(() -> new Silence(explain(ending, patience)));
    }

    /** The first line of Pi's error output that matches, safe to show. */
    String complaint(String pattern) {
        return pi.errors()
                .lines()
                .map(line -> line.replaceAll("\\e\\[[\\d;]*m", "").strip())
                .filter(line -> line.matches(pattern))
                .findFirst()
                .map(Rpc::shown)
                .orElse("");
    }

    /** Pi's parser quotes the file that it trips on. */
    static String shown(String line) {
        return Secrets.maskWords(
                line.replaceFirst("(?i)(?:Unexpected token|Expected ).*JSON.*", "It is not valid JSON."));
    }

    @Override
    public void close() {
        try (pi) {
            if (isListening) {
                pi.finish(FAREWELL, Progress.NONE);
            }
        }
    }

    /** A Pi that ends with an error of its own has said no. */
    private Answer explain(Child.Ending ending, Duration patience) {
        String error = ending == Child.Ending.EXITED && !pi.hasSucceeded() ? complaint("\\w*Error\\b.*") : "";
        if (!error.isEmpty()) {
            return Answer.of(Verdict.NO, "Pi stops at start. " + error);
        }
        return Answer.of(
                Verdict.UNKNOWN,
                ending == Child.Ending.TIMED_OUT
                        ? "Pi did not answer within " + patience.toSeconds() + " s."
                        : "Pi ended without an answer.");
    }

    private static Optional<JsonNode> responseIn(String output, String id) {
        return Stream.of(output.split("\n", -1))
                .filter(line -> line.contains(id))
                .flatMap(Rpc::parsed)
                .filter(record -> record.path("id").stringValue("").equals(id)
                        && record.path("type").stringValue("").equals("response"))
                .findFirst();
    }

    private static Stream<JsonNode> parsed(String line) {
        try {
            return Stream.of(JsonDocument.parse(line, Dialect.STRICT).value());
        } catch (SyntaxException _) {
            return Stream.empty();
        }
    }
}
