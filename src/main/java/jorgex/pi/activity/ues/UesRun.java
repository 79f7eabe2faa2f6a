package jorgex.pi.activity.ues;

import java.nio.file.Path;
import java.time.Instant;
import java.util.Set;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.json.Dialect;
import jorgex.pi.json.Json;
import tools.jackson.databind.JsonNode;

/** One directory of {@code .ues-work}. */
public record UesRun(Path directory, JsonFile state, Snapshot snapshot) {
    static UesRun at(Path directory, Snapshot snapshot) {
        return new UesRun(directory, snapshot.json(directory.resolve("STATE.json"), Dialect.STRICT), snapshot);
    }

    public static boolean holdsLease(JsonNode task, Instant now) {
        return task.path("status").stringValue("").equals("running")
                && Ues.timeOf(task.path("leaseExpiresAt")).filter(now::isBefore).isPresent();
    }

    public String slug() {
        return String.valueOf(directory.getFileName());
    }

    public JsonFile read(String name) {
        return snapshot.json(directory.resolve(name), Dialect.STRICT);
    }

    /** One whose state cannot be read counts as active. */
    public boolean isActive() {
        return !state.value().path("status").stringValue("").matches("completed|finalized|cancell?ed");
    }

    /** The hashes of the evidence that its checkpoint and its ledger point to. */
    public Set<String> references() {
        return EvidenceStore.hashesIn(
                (state.value().has("checkpoint") ? Json.compact(state.value().path("checkpoint")) : "")
                        + read("EVIDENCE.json").state().text());
    }
}
