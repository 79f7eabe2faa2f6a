package jorgex.pi.policy;

import java.util.List;
import jorgex.pi.json.JsonDocument;
import jorgex.pi.json.Position;
import jorgex.pi.json.Secrets;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * One line of the merged policy.
 *
 * @param surface a tool's name or pattern, or {@code path}, {@code external_directory} or {@code skill}
 * @param member where it stands in its file; empty for a rule that the permission system supplies
 */
public record Rule(
        String surface,
        String pattern,
        Decision decision,
        @Nullable PolicyLayer layer,
        List<String> member,
        Kind kind) {
    public enum Kind {
        /** The top-level {@code "*"}, or asking where there is none. */
        FALLBACK,
        /** Looking at MCP servers is allowed once any MCP call is. */
        IMPLIED,
        WRITTEN
    }

    public @Nullable Position position() {
        return layer != null && layer.file().document() instanceof JsonDocument document
                ? document.positionOf(member)
                : null;
    }

    public boolean isProjects() {
        return layer != null && layer.isProject();
    }

    /** What the model is told on a denial; empty if the rule gives no reason. */
    public String reason() {
        return layer != null
                        && layer.file().document() instanceof JsonDocument document
                        && document.at(member) instanceof JsonNode value
                ? value.path("reason").stringValue("")
                : "";
    }

    /** Whose it is, and on which line. */
    public String origin() {
        return position() instanceof Position at
                ? (isProjects() ? "the project's policy" : "your policy") + ", line " + at.line()
                : "built in";
    }

    /** As in {@code the bash rule "dd *"}, and safe to show. */
    public String title() {
        return kind == Kind.FALLBACK
                ? "the fallback"
                : "the " + Secrets.maskName(surface) + " rule \"" + Secrets.maskName(pattern) + "\"";
    }
}
