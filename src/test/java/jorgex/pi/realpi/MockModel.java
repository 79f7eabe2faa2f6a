package jorgex.pi.realpi;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jorgex.pi.Sandbox;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A model on loopback. It answers a prompt that holds {@code CALL tool {input}} with that call, once, and a tool's result
 * with "TOOL SAID" and the result.
 */
final class MockModel implements AutoCloseable {
    private static final Pattern CALL = Pattern.compile("CALL (\\w+) (?=\\{)");

    final List<JsonNode> requests = new CopyOnWriteArrayList<>();
    private final HttpServer server;

    MockModel() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::answer);
        server.start();
    }

    static String call(String tool, Map<String, ?> input) {
        return "CALL " + tool + " " + Sandbox.MAPPER.writeValueAsString(input);
    }

    String modelsFile() {
        return """
                {"providers": {"mock": {"baseUrl": "http://127.0.0.1:%d/v1", "api": "openai-completions", "apiKey": "none", "models": [{"id": "m1"}]}}}
                """.formatted(server.getAddress().getPort());
    }

    /** The requests of one subagent, or with an empty name those of the session itself. */
    List<JsonNode> requestsOf(String agent) {
        return requests.stream()
                .filter(request -> agent.isEmpty()
                        ? !systemPromptOf(request).contains("<active_agent")
                        : systemPromptOf(request).contains("<active_agent name=\"" + agent))
                .toList();
    }

    /** What tools have answered it. */
    String toldTo(String agent) {
        return requestsOf(agent).stream()
                .flatMap(request -> textsOf(request, "tool"))
                .distinct()
                .collect(Collectors.joining("\n"));
    }

    static String systemPromptOf(JsonNode request) {
        return textsOf(request, "system|developer").collect(Collectors.joining("\n"));
    }

    static List<String> toolsOf(JsonNode request) {
        return request.path("tools")
                .valueStream()
                .map(tool -> tool.at("/function/name").asString())
                .toList();
    }

    private static Stream<String> textsOf(JsonNode request, String role) {
        return request.path("messages")
                .valueStream()
                .filter(message -> message.path("role").asString().matches(role))
                .map(message -> message.path("content"))
                .map(content ->
                        content.isString() ? content.asString() : String.join("", content.findValuesAsString("text")));
    }

    private void answer(HttpExchange exchange) throws IOException {
        JsonNode request = Sandbox.MAPPER.readTree(exchange.getRequestBody());
        requests.add(request);
        List<String> results = textsOf(request, "tool").toList();
        String prompt = textsOf(request, "user").collect(Collectors.joining("\n"));
        Matcher call = CALL.matcher(prompt);
        ObjectNode chunk = Sandbox.MAPPER.createObjectNode().put("id", "m");
        ObjectNode choice = chunk.putArray("choices").addObject().put("index", 0);
        ObjectNode delta = choice.putObject("delta").put("role", "assistant");
        if (results.isEmpty() && !request.path("tools").isEmpty() && call.find()) {
            JsonNode input = Sandbox.MAPPER
                    .reader()
                    .without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readTree(prompt.substring(call.end()));
            delta.putArray("tool_calls")
                    .addObject()
                    .put("index", 0)
                    .put("id", "call" + requests.size())
                    .put("type", "function")
                    .putObject("function")
                    .put("name", call.group(1))
                    .put("arguments", input.toString());
            choice.put("finish_reason", "tool_calls");
        } else {
            delta.put("content", results.isEmpty() ? "Hello from the mock." : "TOOL SAID: " + results.getLast());
            choice.put("finish_reason", "stop");
        }
        chunk.putObject("usage")
                .put("prompt_tokens", 100)
                .put("completion_tokens", 20)
                .put("total_tokens", 120);
        exchange.getResponseHeaders().add("content-type", "text/event-stream");
        exchange.sendResponseHeaders(200, 0);
        try (exchange) {
            exchange.getResponseBody().write(("data: " + chunk + "\n\ndata: [DONE]\n\n").getBytes(UTF_8));
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
