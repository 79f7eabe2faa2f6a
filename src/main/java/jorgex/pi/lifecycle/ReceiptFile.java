package jorgex.pi.lifecycle;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.change.FileChange;
import jorgex.pi.json.Dialect;
import jorgex.pi.json.Json;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What reading and writing every receipt has in common. It remembers the first rule that the file breaks. */
final class ReceiptFile {
    private static final String REMEDY =
            "Correct the receipt, or move it away; the values that it recorded then count as yours.";

    private final JsonFile file;
    private @Nullable Flaw flaw;

    ReceiptFile(Snapshot snapshot, Path path) {
        this(snapshot.json(path, Dialect.STRICT));
    }

    ReceiptFile(JsonFile file) {
        this.file = file;
        this.flaw = file.flaw();
        expect(value().path("schemaVersion").equals(Json.of(1)), List.of("schemaVersion"), "schemaVersion is not 1");
    }

    static ObjectNode blank() {
        return Json.object().put("schemaVersion", 1);
    }

    /** Null deletes the receipt. */
    static FileChange change(FileState current, @Nullable ObjectNode receipt) {
        return FileChange.ofOurFile(current, receipt == null ? null : Json.indented(receipt));
    }

    /** No command acts on a receipt that it cannot trust. */
    static void refuse(@Nullable Flaw flaw) {
        if (flaw != null) {
            throw flaw.inReceipt().refusal();
        }
    }

    FileState state() {
        return file.state();
    }

    JsonNode value() {
        return file.value();
    }

    @Nullable
    Flaw flaw() {
        return flaw;
    }

    void expect(boolean holds, List<String> member, String otherwise) {
        if (!holds && flaw == null && file.document() != null) {
            flaw = file.misshapen(member, "is not a valid receipt: " + otherwise, REMEDY);
        }
    }

    void expectInitialized() {
        expect(value().path("initialized").booleanValue(false), List.of("initialized"), "initialized is not true");
    }

    /** The keys of one of the receipt's maps, each of which must have exactly the value that we would give it. */
    Set<String> claims(String map, Map<String, JsonNode> allowed) {
        JsonNode claims = value().path(map);
        expect(claims.isObject(), List.of(map), map + " is not an object");
        for (Map.Entry<String, JsonNode> claim : claims.properties()) {
            boolean known = claim.getValue().equals(allowed.get(claim.getKey()));
            expect(known, List.of(map, claim.getKey()), map + " holds something that JorgeX does not manage");
        }
        return flaw == null ? Set.copyOf(claims.propertyNames()) : Set.of();
    }

    /** One of a receipt's maps: those of the allowed entries that are claimed, in their order. */
    static ObjectNode map(Map<String, JsonNode> allowed, Set<String> claims) {
        ObjectNode map = Json.object();
        allowed.forEach((key, value) -> {
            if (claims.contains(key)) {
                map.set(key, value);
            }
        });
        return map;
    }
}
