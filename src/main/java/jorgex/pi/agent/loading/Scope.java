package jorgex.pi.agent.loading;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import jorgex.pi.agent.Environment;
import jorgex.pi.agent.JsonFile;
import tools.jackson.databind.JsonNode;

/** The user's settings or a project's, and the directory from which their paths count. */
public record Scope(boolean isProject, Path directory, JsonFile settings, Environment environment) {
    /** For a table's cell. */
    public String whose() {
        return isProject ? "project" : "global";
    }

    public static List<String> strings(JsonNode list) {
        return items(list).filter(JsonNode::isString).map(JsonNode::stringValue).toList();
    }

    public static Stream<JsonNode> items(JsonNode list) {
        return list.isArray() ? list.valueStream() : Stream.empty();
    }

    /** Nothing, if the text cannot be a path. */
    public Stream<Path> locate(String typed) {
        return environment.locateFrom(directory, typed.strip()).stream();
    }
}
