package jorgex.pi.lifecycle;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.change.FileChange;
import jorgex.pi.json.Json;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** {@code sol-lifecycle.v1.json}: the model defaults, and the objects and files that we made to hold our fields. */
public record ModelReceipt(
        FileState file, Set<String> claims, @Nullable Flaw flaw) {
    private static final Map<String, JsonNode> FIELDS = new LinkedHashMap<>();
    private static final Map<String, JsonNode> CONTAINERS = new LinkedHashMap<>();
    private static final Map<String, JsonNode> FILES = new LinkedHashMap<>();

    static {
        for (ManagedField field : ManagedField.of(ManagedField.Group.MODEL)) {
            FIELDS.put(field.target(), field.value());
            field.containers().forEach(container -> CONTAINERS.put(container.target(), Json.of(true)));
        }
        List.of(ConfigFile.MODELS, ConfigFile.SETTINGS).forEach(file -> FILES.put(file.key, Json.of(true)));
    }

    /** A file is claimed by its key, everything else by its target. */
    public static ModelReceipt in(Snapshot snapshot) {
        ReceiptFile receipt = new ReceiptFile(snapshot, snapshot.home().receipt("sol"));
        Set<String> claims = new HashSet<>(receipt.claims("fields", FIELDS));
        claims.addAll(receipt.claims("containers", CONTAINERS));
        claims.addAll(receipt.claims("files", FILES));
        return new ModelReceipt(receipt.state(), Set.copyOf(claims), receipt.flaw());
    }

    /** A receipt that would claim nothing is deleted. */
    @Nullable
    FileChange changeTo(Set<String> allClaims) {
        Set<String> own = new HashSet<>(allClaims);
        own.removeIf(
                claim -> !FIELDS.containsKey(claim) && !CONTAINERS.containsKey(claim) && !FILES.containsKey(claim));
        if (own.isEmpty()) {
            return ReceiptFile.change(file, null);
        }
        ObjectNode receipt = ReceiptFile.blank()
                .set("fields", ReceiptFile.map(FIELDS, own))
                .set("containers", ReceiptFile.map(CONTAINERS, own))
                .set("files", ReceiptFile.map(FILES, own));
        return own.equals(claims) ? null : ReceiptFile.change(file, receipt);
    }
}
