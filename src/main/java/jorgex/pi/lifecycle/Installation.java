package jorgex.pi.lifecycle;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.Problem;
import jorgex.pi.agent.Sha256;
import jorgex.pi.change.Action;
import jorgex.pi.change.Draft;
import jorgex.pi.change.FileChange;
import tools.jackson.databind.JsonNode;

/**
 * Moves the placed files and the listed entries from what the receipt claims to what is wanted. Install, uninstall and
 * their undo are all this one move. New files go before the settings and old ones after, so that Pi is never pointed
 * at what is not there.
 */
final class Installation {
    private final Draft draft;
    private final InstallReceipt receipt;
    private final OurEntries entries;
    private final Map<String, String> hashes = new TreeMap<>();

    Installation(Draft draft, Fields fields) {
        this.draft = draft;
        receipt = InstallReceipt.in(draft.snapshot());
        ReceiptFile.refuse(receipt.flaw());
        entries = new OurEntries(draft, fields, receipt);
    }

    InstallReceipt receipt() {
        return receipt;
    }

    /** Before the fields are saved. */
    void begin(Map<String, String> files, List<JsonNode> listed) {
        List<String> written = files.keySet().stream()
                .filter(name -> place(name, Objects.requireNonNull(files.get(name))))
                .toList();
        if (written.stream().anyMatch(name -> !isGuard(name))) {
            boolean isNew = !receipt.hasPackage();
            draft.act(
                    isNew ? Action.Verb.CREATED : Action.Verb.UPGRADED,
                    "package",
                    isNew
                            ? "Place the JorgeX package, with its header, theme, agents and skills, in "
                                    + draft.home().nameOf(draft.home().piPackage())
                            : "Bring the JorgeX package's files up to date");
        }
        if (written.stream().anyMatch(this::isGuard)) {
            boolean isNew = draft.snapshot().file(draft.home().guard()).isAbsent();
            draft.act(
                    isNew ? Action.Verb.CREATED : Action.Verb.UPGRADED,
                    "guard",
                    isNew
                            ? "Place the guard, which blocks every tool whenever the policy is not enforced"
                            : "Bring the guard up to date");
        }
        entries.moveTo(listed);
    }

    /** Has an uninstall take the defaults out too. */
    void claimSync() {
        entries.made().add(InstallReceipt.SYNC);
    }

    /** After they are. */
    void finish(String version) {
        List<String> removed = receipt.hashes().keySet().stream()
                .filter(name -> !hashes.containsKey(name) && remove(name))
                .toList();
        if (hashes.keySet().stream().allMatch(this::isGuard) && removed.stream().anyMatch(name -> !isGuard(name))) {
            draft.act(Action.Verb.REMOVED, "package", "Delete the JorgeX package's files");
        }
        if (removed.stream().anyMatch(this::isGuard)) {
            draft.act(Action.Verb.REMOVED, "guard", "Delete the guard");
        }
        draft.change(receipt.changeTo(version, hashes, entries.claims(), entries.made()));
    }

    /** A file that the user has edited stays in the manifest, so that {@code check} tells of it. */
    private boolean place(String name, String text) {
        FileState file = fileNamed(name);
        Standing standing = receipt.standingOf(name, draft.snapshot());
        hashes.put(name, Sha256.of(text));
        if (text.equals(file.text())) {
            return false;
        }
        if (standing == Standing.YOURS && (isGuard(name) || name.endsWith("/package.json"))) {
            throw new Problem(
                            "INSTALL_BLOCKED",
                            file.path() + " is there already, and is not ours: no receipt claims it as it is.",
                            "Move it away, and install again.")
                    .refusal();
        }
        if (standing == Standing.YOURS || standing == Standing.CHANGED) {
            draft.leaveAlone(name, "You have edited it. Delete it and install again to get ours.");
            return false;
        }
        draft.change(FileChange.ofOurFile(file, text));
        return true;
    }

    private boolean remove(String name) {
        FileState file = fileNamed(name);
        Standing standing = receipt.standingOf(name, draft.snapshot());
        if (standing == Standing.OURS) {
            draft.change(FileChange.ofOurFile(file, null));
        } else if (standing == Standing.CHANGED) {
            draft.leaveAlone(name, "You have edited it, so it is yours.");
        }
        return standing == Standing.OURS;
    }

    private FileState fileNamed(String name) {
        return draft.snapshot().file(draft.home().directory().resolve(name)).requireReadable();
    }

    private boolean isGuard(String name) {
        return draft.home().directory().resolve(name).equals(draft.home().guard());
    }
}
