package jorgex.pi.lifecycle;

import java.util.List;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.Sha256;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.change.FileChange;
import jorgex.pi.json.Dialect;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * {@code permissions-lifecycle.v1.json}: that the default policy has been offered, and its hash while it is ours.
 *
 * @param version the package version that an upgrade published; it decides nothing
 */
public record PolicyReceipt(
        FileState file,
        @Nullable String sha256,
        @Nullable String version,
        @Nullable Flaw flaw) {

    public static PolicyReceipt in(Snapshot snapshot) {
        return of(snapshot.file(snapshot.home().receipt("permissions")));
    }

    static PolicyReceipt of(FileState file) {
        ReceiptFile receipt = new ReceiptFile(JsonFile.parse(file, Dialect.STRICT));
        receipt.expectInitialized();
        JsonNode owned = receipt.value().path("owned");
        String sha256 = owned.path("configSha256").stringValue("");
        String version = owned.path("policyVersion").stringValue("");
        receipt.expect(
                owned.isMissingNode() || Sha256.isWellFormed(sha256),
                List.of("owned", "configSha256"),
                "configSha256 is not a SHA-256 hash");
        receipt.expect(
                !owned.has("policyVersion") || !version.isEmpty(),
                List.of("owned", "policyVersion"),
                "policyVersion is not a version");
        return receipt.flaw() != null || owned.isMissingNode()
                ? new PolicyReceipt(file, null, null, receipt.flaw())
                : new PolicyReceipt(file, sha256, version.isEmpty() ? null : version, null);
    }

    public boolean isInitialized() {
        return file.isPresent() && flaw == null;
    }

    public Standing standingOf(FileState policy) {
        return Standing.of(policy, sha256);
    }

    FileChange claiming(@Nullable String policySha256, @Nullable String policyVersion) {
        ObjectNode receipt = ReceiptFile.blank().put("initialized", true);
        if (policySha256 != null) {
            ObjectNode owned = receipt.putObject("owned").put("configSha256", policySha256);
            if (policyVersion != null) {
                owned.put("policyVersion", policyVersion);
            }
        }
        return ReceiptFile.change(file, receipt);
    }
}
