package jorgex.pi.activity.usage;

import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import jorgex.pi.agent.Environment;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.Refusal;
import jorgex.pi.agent.Sha256;
import jorgex.pi.agent.Tree;
import jorgex.pi.json.Dialect;
import jorgex.pi.json.Json;
import jorgex.pi.scratch.OwnFile;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** What was counted before, in the user's cache. A file of the same size and time is not read again. */
final class Index {
    private static final int SCHEMA_VERSION = 1;
    private static final int MAX_BYTES = 256 << 20;

    private final Path file;
    private final Path sessions;
    private final String zone;
    private final JsonNode known;

    Index(Path sessions, Environment environment, ZoneId zone) {
        this.zone = zone.getId();
        this.sessions = sessions;
        file = environment
                .ours("XDG_CACHE_HOME", ".cache")
                .resolve("usage-" + Sha256.of(sessions.toString()).substring(0, 16) + ".json");
        JsonNode stored =
                JsonFile.parse(FileState.read(file, MAX_BYTES), Dialect.STRICT).value();
        boolean fits = stored.path("schemaVersion").intValue(0) == SCHEMA_VERSION
                && stored.path("zone").stringValue("").equals(this.zone);
        known = fits ? stored.path("sessions") : Json.object();
    }

    int size() {
        return known.size();
    }

    @Nullable
    List<Row> rowsOf(Tree.Leaf session) {
        JsonNode rows = known.path(keyOf(session));
        if (!rows.isArray()) {
            return null;
        }
        List<Row> read = new ArrayList<>();
        for (JsonNode row : rows) {
            read.add(new Row(
                    row.path(0).stringValue(""),
                    row.path(1).stringValue(""),
                    row.path(2).stringValue(""),
                    new Spend(
                            row.path(3).longValue(0),
                            row.path(4).longValue(0),
                            row.path(5).doubleValue(0),
                            row.path(6).longValue(0))));
        }
        return read;
    }

    void save(Map<Tree.Leaf, List<Row>> counted) {
        ObjectNode stored = Json.object().put("schemaVersion", SCHEMA_VERSION).put("zone", zone);
        ObjectNode all = stored.putObject("sessions");
        counted.forEach((session, rows) -> {
            ArrayNode list = all.putArray(keyOf(session));
            for (Row row : rows) {
                Spend spend = row.spend();
                list.addArray()
                        .add(row.day())
                        .add(row.project())
                        .add(row.model())
                        .add(spend.sessions())
                        .add(spend.tokens())
                        .add(spend.cost())
                        .add(spend.bytes());
            }
        });
        try {
            OwnFile.replace(file, Json.compact(stored));
        } catch (Refusal _) {
            // Without an index the next count is only slower.
        }
    }

    private String keyOf(Tree.Leaf session) {
        return sessions.relativize(session.path()) + " " + session.bytes() + " "
                + session.modified().toEpochMilli();
    }
}
