package jorgex.pi.policy;

import java.util.Set;
import jorgex.pi.agent.Problem;
import jorgex.pi.json.Dialect;
import jorgex.pi.json.Json;
import jorgex.pi.json.JsonDocument;
import jorgex.pi.json.SyntaxException;
import tools.jackson.databind.JsonNode;

/** A tool's name and the input that the model would give it. */
public record ToolCall(String tool, JsonNode input) {
    private static final Set<String> READERS = Set.of("read", "find", "grep", "ls");

    /** From a JSON object, or from the one thing that the tool needs: its command, path, skill or MCP tool. */
    public static ToolCall typed(String tool, String subject) {
        // A shell's own braces hold commands, and never start with a quoted name and a colon.
        if (subject.matches(
                tool.equals("bash") ? "(?s)\\s*\\{(?:\\S.*|\\s*}\\s*|\\s*\"\\w*\"\\s*:.*)" : "(?s)\\s*\\{.*")) {
            try {
                return new ToolCall(
                        tool, JsonDocument.parse(subject, Dialect.STRICT).value());
            } catch (SyntaxException fault) {
                String message = "The input is not valid JSON: it has "
                        + fault.syntax().description() + " (" + fault.position() + ").";
                throw new Problem("INVALID_JSON", message, fault.syntax().remedy()).refusal();
            }
        }
        String key = switch (tool) {
            case "bash" -> "command";
            case "skill" -> "name";
            case "mcp" -> "tool";
            default -> "path";
        };
        return new ToolCall(
                tool, subject.isEmpty() ? Json.object() : Json.object().put(key, subject));
    }

    /** A member of the input, trimmed; empty if it is not text. */
    String text(String key) {
        return input.path(key).stringValue("").strip();
    }

    /** The file that it names, or nothing. */
    String path() {
        return tool.equals("bash")
                ? ""
                : (tool.equals("mcp") ? input.path("arguments") : input)
                        .path("path")
                        .stringValue("")
                        .strip();
    }

    boolean onlyReads() {
        return READERS.contains(tool);
    }

    /** The rules of such a tool are patterns over its path. */
    boolean isFileTool() {
        return onlyReads() || tool.equals("write") || tool.equals("edit");
    }
}
