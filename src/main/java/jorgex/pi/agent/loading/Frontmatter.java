package jorgex.pi.agent.loading;

import java.util.Map;
import jorgex.pi.json.Position;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.schema.CoreSchema;

/**
 * The YAML between the dashes at the top of a Markdown file.
 *
 * @param faultAt where it stops being YAML, if it does
 */
public record Frontmatter(Map<?, ?> fields, @Nullable Position faultAt) {
    private static final String FENCE = "---";
    private static final LoadSettings YAML =
            LoadSettings.builder().setSchema(new CoreSchema()).build();

    public static Frontmatter of(String markdown) {
        int end = markdown.startsWith(FENCE) ? markdown.indexOf("\n" + FENCE, FENCE.length()) : -1;
        if (end < 0) {
            return new Frontmatter(Map.of(), null);
        }
        try {
            // The first line break stays, so that the parser counts the file's own lines.
            Object value = new Load(YAML).loadFromString(markdown.substring(FENCE.length(), end));
            return new Frontmatter(value instanceof Map<?, ?> fields ? fields : Map.of(), null);
        } catch (MarkedYamlEngineException fault) {
            return new Frontmatter(
                    Map.of(),
                    fault.getProblemMark()
                            .map(mark -> new Position(mark.getLine() + 1, mark.getColumn() + 1))
                            .orElse(new Position(1, 1)));
        } catch (YamlEngineException | StackOverflowError _) {
            return new Frontmatter(Map.of(), new Position(1, 1));
        }
    }

    /** Empty unless the field is text. */
    public String text(String field) {
        return fields.get(field) instanceof String text ? text : "";
    }
}
