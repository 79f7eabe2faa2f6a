package jorgex.pi.lifecycle;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.change.FileChange;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** {@code experience-lifecycle.v1.json}: that the experience defaults have been offered, and which are ours. */
public record ExperienceReceipt(
        FileState file, Set<String> claims, @Nullable Flaw flaw) {
    private static final Set<String> KEYS = Set.of("schemaVersion", "initialized", "fields");
    private static final Map<String, JsonNode> FIELDS = new LinkedHashMap<>();

    static {
        ManagedField.of(ManagedField.Group.EXPERIENCE).forEach(field -> FIELDS.put(field.target(), field.value()));
    }

    public static ExperienceReceipt in(Snapshot snapshot) {
        ReceiptFile receipt = new ReceiptFile(snapshot, snapshot.home().receipt("experience"));
        receipt.expectInitialized();
        for (String key : receipt.value().propertyNames()) {
            receipt.expect(KEYS.contains(key), List.of(key), "it has an unknown key");
        }
        return new ExperienceReceipt(receipt.state(), receipt.claims("fields", FIELDS), receipt.flaw());
    }

    public boolean isInitialized() {
        return file.isPresent() && flaw == null;
    }

    /** A receipt that claims nothing is kept for as long as the offer is to be remembered. */
    @Nullable
    FileChange changeTo(Set<String> allClaims, boolean offered) {
        ObjectNode fields = ReceiptFile.map(FIELDS, allClaims);
        if (fields.isEmpty() && !offered) {
            return ReceiptFile.change(file, null);
        }
        return isInitialized() && claims.equals(Set.copyOf(fields.propertyNames()))
                ? null
                : ReceiptFile.change(
                        file, ReceiptFile.blank().put("initialized", true).set("fields", fields));
    }
}
