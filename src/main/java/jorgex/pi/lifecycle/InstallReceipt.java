package jorgex.pi.lifecycle;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.PackageEntry;
import jorgex.pi.agent.Sha256;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.agent.loading.Scope;
import jorgex.pi.change.FileChange;
import jorgex.pi.json.Dialect;
import jorgex.pi.json.Json;
import jorgex.pi.lifecycle.bundle.Companion;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * {@code install-lifecycle.v1.json}: the manifest of what {@code install} placed and listed.
 *
 * @param hashes by the files' names in the agent directory
 * @param made what install was the first to make: {@code settings.json}, its {@code packages}, or a {@code sync}
 */
public record InstallReceipt(
        FileState file,
        String version,
        Map<String, String> hashes,
        List<JsonNode> entries,
        Set<String> made,
        @Nullable Flaw flaw) {
    static final String LIST = "packages";
    static final String SYNC = "sync";
    static final String SETTINGS = "settings.json";

    /** A receipt gives leave to delete, so it may name nothing but our own places. */
    private static final Pattern OUR_FILE =
            Pattern.compile("extensions/jorgex-guard\\.ts|packages/jorgex-pi(?:/\\w[\\w.-]*)+");

    public static InstallReceipt in(Snapshot snapshot) {
        return of(snapshot.file(snapshot.home().receipt("install")));
    }

    static InstallReceipt of(FileState file) {
        ReceiptFile receipt = new ReceiptFile(JsonFile.parse(file, Dialect.STRICT));
        JsonNode value = receipt.value();
        receipt.expect(value.path("version").isString(), List.of("version"), "version is not text");
        receipt.expect(value.path("files").isObject(), List.of("files"), "files is not an object");
        Map<String, String> hashes = new TreeMap<>();
        value.path("files").forEachEntry((name, hash) -> {
            hashes.put(name, hash.stringValue(""));
            receipt.expect(
                    OUR_FILE.matcher(name).matches() && Sha256.isWellFormed(hash.stringValue("")),
                    List.of("files", name),
                    "files holds something that JorgeX does not place");
        });
        List<JsonNode> entries = Scope.items(value.path("entries")).toList();
        receipt.expect(
                value.path("entries").isArray()
                        && entries.stream()
                                .allMatch(entry -> entry.equals(Json.of(PackageEntry.PLACED))
                                        || Companion.of(entry).isPresent()),
                List.of("entries"),
                "entries is not a list of JorgeX's packages");
        return receipt.flaw() == null
                ? new InstallReceipt(
                        file,
                        value.path("version").stringValue(""),
                        hashes,
                        entries,
                        Set.copyOf(Scope.strings(value.path("made"))),
                        null)
                : new InstallReceipt(file, "", Map.of(), List.of(), Set.of(), receipt.flaw());
    }

    /** Whether the package itself was placed, and not the guard alone. */
    public boolean hasPackage() {
        return hashes.keySet().stream().anyMatch(name -> name.startsWith("packages/"));
    }

    public Standing standingOf(String name, Snapshot snapshot) {
        return Standing.of(snapshot.file(snapshot.home().directory().resolve(name)), hashes.get(name));
    }

    FileChange changeTo(
            String newVersion, Map<String, String> newHashes, List<JsonNode> newEntries, Set<String> newMade) {
        ObjectNode receipt = ReceiptFile.blank().put("version", newVersion);
        receipt.putArray("entries").addAll(newEntries);
        receipt.set("made", Json.array(new TreeSet<>(newMade)));
        newHashes.forEach(receipt.putObject("files")::put);
        return ReceiptFile.change(file, newHashes.isEmpty() ? null : receipt);
    }
}
