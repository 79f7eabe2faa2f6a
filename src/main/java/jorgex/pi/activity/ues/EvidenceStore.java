package jorgex.pi.activity.ues;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import jorgex.pi.agent.Sha256;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.json.Dialect;
import jorgex.pi.json.Json;
import tools.jackson.databind.JsonNode;

/** UES's blobs, each named by the hash of its content, with a description beside it. */
public record EvidenceStore(Path directory, Snapshot snapshot) {
    private static final Pattern REFERENCE = Pattern.compile("sha256:([0-9a-f]{64})");

    /** The status is UES's word: OK, DEGRADED or NOT_APPLICABLE. */
    public record Integrity(String status, List<String> faults) {}

    static Set<String> hashesIn(String text) {
        return REFERENCE
                .matcher(text)
                .results()
                .map(found -> found.group(1))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** UES only looks whether each blob is there. This also hashes it again. */
    public Integrity integrityOf(Set<String> hashes) {
        List<String> faults = hashes.stream()
                .filter(hash -> !holds(hash))
                .map(hash -> "The evidence " + hash.substring(0, 12)
                        + (Files.exists(blobOf(hash)) ? " no longer has its hash." : " is missing."))
                .toList();
        return new Integrity(hashes.isEmpty() ? "NOT_APPLICABLE" : faults.isEmpty() ? "OK" : "DEGRADED", faults);
    }

    /** Whether the verification broker still has what a receipt's command printed. */
    public boolean keepsOutputOf(JsonNode receipt) {
        if (!receipt.has("command") || !receipt.has("args")) {
            return false;
        }
        String key =
                Sha256.of(Json.compact(Json.array().add(receipt.path("command")).add(receipt.path("args"))));
        JsonNode entry = snapshot.json(directory.resolveSibling("verification-broker-v1.json"), Dialect.STRICT)
                .value()
                .path("entries")
                .path(key);
        return entry.at("/receipt/id").equals(receipt.path("id"))
                && hashesIn(entry.path("stdoutRef").stringValue("")).stream().anyMatch(this::holds);
    }

    Path blobOf(String hash) {
        return directory.resolve(hash.substring(0, 2)).resolve(hash + ".blob");
    }

    private boolean holds(String hash) {
        return Sha256.ofFile(blobOf(hash)).equals(hash);
    }
}
