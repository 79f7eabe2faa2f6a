package jorgex.pi.lifecycle;

import java.util.List;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.Sha256;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.change.FileChange;
import org.jspecify.annotations.Nullable;

/** {@code theme-lifecycle.v1.json}: the hash of the theme file that we placed. It exists only while we claim one. */
public record ThemeReceipt(
        FileState file, @Nullable String sha256, @Nullable Flaw flaw) {

    public static ThemeReceipt in(Snapshot snapshot) {
        ReceiptFile receipt = new ReceiptFile(snapshot, snapshot.home().receipt("theme"));
        String sha256 = receipt.value().path("sha256").stringValue("");
        receipt.expect(Sha256.isWellFormed(sha256), List.of("sha256"), "sha256 is not a SHA-256 hash");
        boolean claims = receipt.flaw() == null && receipt.state().isPresent();
        return new ThemeReceipt(receipt.state(), claims ? sha256 : null, receipt.flaw());
    }

    FileChange claiming(@Nullable String themeSha256) {
        return ReceiptFile.change(
                file, themeSha256 == null ? null : ReceiptFile.blank().put("sha256", themeSha256));
    }
}
