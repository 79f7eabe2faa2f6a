package jorgex.pi.lifecycle;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Problem;
import jorgex.pi.agent.Sha256;
import jorgex.pi.change.Draft;
import jorgex.pi.change.HistoryEntry;
import jorgex.pi.change.Recorded;
import jorgex.pi.lifecycle.bundle.Companion;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Returns the package, the guard and the entries to where they stood before an install, an uninstall or their undo. */
record UndoInstall(Installation installation, String version) {
    /** Half a package would not load, so only the latest such change can be taken back. */
    static boolean isOvertaken(HistoryEntry entry, Draft draft) {
        return receiptIn(entry, draft) instanceof Recorded.Replaced receipt
                && !Objects.equals(
                        receipt.after(),
                        InstallReceipt.in(draft.snapshot()).file().text());
    }

    static Optional<UndoInstall> begin(HistoryEntry entry, Fields fields, Draft draft) {
        PiHome home = draft.home();
        Recorded.Replaced recorded = receiptIn(entry, draft);
        if (recorded == null) {
            return Optional.empty();
        }
        Installation installation = new Installation(draft, fields);
        InstallReceipt earlier = InstallReceipt.of(installation.receipt().file().holding(recorded.before()));
        Map<String, String> files = new TreeMap<>();
        earlier.hashes().forEach((name, hash) -> {
            Path path = home.directory().resolve(name);
            String text = entry.replaced(path, home) instanceof Recorded.Replaced file
                    ? file.before()
                    : draft.snapshot().file(path).text();
            // What the user had edited is not claimed by an undo.
            if (text != null && Sha256.of(text).equals(hash)) {
                files.put(name, text);
            }
        });
        installation.begin(files, listable(earlier.entries(), Companions.in(draft.snapshot(), null), draft));
        if (earlier.made().contains(InstallReceipt.SYNC)) {
            installation.claimSync();
        }
        return Optional.of(new UndoInstall(installation, earlier.version()));
    }

    void finish() {
        installation.finish(version);
    }

    private static List<JsonNode> listable(List<JsonNode> entries, Companions companions, Draft draft) {
        List<JsonNode> ours = entries.stream()
                .filter(entry -> Companion.of(entry).filter(companions::isUsers).isEmpty())
                .toList();
        boolean hasGone = ours.stream().anyMatch(entry -> !entry.isString() && !companions.isOnDisk(entry));
        if (hasGone || (!ours.isEmpty() && companions.otherJorgeX().isPresent())) {
            String why =
                    hasGone ? "A companion is no longer on disk as it was." : "You list another JorgeX package now.";
            throw new Problem(
                            "INSTALL_BLOCKED",
                            why,
                            "In place of the undo, run: " + draft.home().ourCommandHere("install"))
                    .refusal();
        }
        return ours;
    }

    private static Recorded.@Nullable Replaced receiptIn(HistoryEntry entry, Draft draft) {
        return entry.replaced(draft.home().receipt("install"), draft.home());
    }
}
