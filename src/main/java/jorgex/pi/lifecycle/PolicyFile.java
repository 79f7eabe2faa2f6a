package jorgex.pi.lifecycle;

import java.nio.file.Path;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.Sha256;
import jorgex.pi.change.Action.Verb;
import jorgex.pi.change.Draft;
import jorgex.pi.change.FileChange;
import jorgex.pi.policy.PermissionSystem;
import jorgex.pi.policy.PolicyShape;
import org.jspecify.annotations.Nullable;

/** The permission policy of one draft with its receipt, and the moves that planners make on it. */
final class PolicyFile {
    static final String TARGET = "permissions.config";
    static final String LABEL = "the permission policy";

    private final Draft draft;
    private final JsonFile policy;
    private final PolicyReceipt receipt;
    private final Standing standing;
    private @Nullable FileChange newReceipt;

    /** Refuses a policy or receipt that cannot be read. A policy that merely does not parse is the user's affair. */
    PolicyFile(Draft draft) {
        this.draft = draft;
        policy = draft.snapshot().policy();
        Flaw flaw = policy.flaw();
        if (flaw != null && !policy.state().isPresent() && !policy.state().isLinked()) {
            throw flaw.as("INVALID_CONFIG").refusal();
        }
        receipt = PolicyReceipt.in(draft.snapshot());
        Flaw receiptFlaw = receipt.flaw();
        if (receiptFlaw != null && !receipt.file().isPresent() && receiptFlaw.kind() != Flaw.Kind.TOO_LARGE) {
            throw receiptFlaw.as("READ_RECEIPT_FAILED").refusal();
        }
        ReceiptFile.refuse(receiptFlaw);
        standing = receipt.standingOf(policy.state());
    }

    Standing standing() {
        return standing;
    }

    PolicyReceipt receipt() {
        return receipt;
    }

    /** Whether the policy is ours and no move has touched it. */
    boolean staysOurs() {
        return standing == Standing.OURS && newReceipt == null;
    }

    boolean holds(String text) {
        return text.equals(policy.state().text());
    }

    boolean isValid() {
        return PolicyShape.flawIn(policy) == null;
    }

    /** What sync and upgrade share: offer the default once, and notice when the user has taken the policy over. */
    void offer(String text, @Nullable String version, JsonFile settings) {

        if (receipt.isInitialized()) {
            leave();
            return;
        }
        if (standing == Standing.ABSENT) {
            publish(Verb.CREATED, text, version, "Add the default permission policy");
            if (PermissionSystem.isMissingFrom(settings)) {
                draft.caution("The policy protects nothing until Pi loads the permission system. Install it with: "
                        + PermissionSystem.installCommand(draft.home()));
            }
        } else {
            draft.act(Verb.PRESERVED, TARGET, null);
            explainYours();
            rememberOffer();
        }
        draft.act(Verb.INITIALIZED, "permissions", null);
    }

    /** Leaves the file as it is, and gives up a claim that the user has overruled. */
    void leave() {

        if (standing.isLapsed()) {
            draft.act(Verb.RELEASED, TARGET, standing.release(LABEL));
            newReceipt = receipt.claiming(null, null);
        } else if (standing == Standing.YOURS) {
            explainYours();
        } else if (standing == Standing.ABSENT && receipt.isInitialized()) {
            draft.leaveAlone(Sentences.subject(LABEL), "You deleted it, so it is not put back.");
        }
    }

    /** Writes a policy and claims it. One rename replaces the old one, so that Pi is never without. */
    void publish(Verb verb, String text, @Nullable String version, String sentence) {
        if (standing == Standing.OURS) {
            backUp();
            draft.act(Verb.REMOVED, TARGET, null);
        }
        draft.act(verb, TARGET, sentence);
        draft.change(FileChange.ofOurFile(policy.state(), text));
        newReceipt = receipt.claiming(Sha256.of(text), version);
    }

    /** Takes the policy away if it is still ours. */
    void withdraw() {
        if (standing != Standing.OURS) {
            leave();
            return;
        }
        backUp();
        draft.act(Verb.REMOVED, TARGET, "Remove the default permission policy");
        draft.caution("Pi will be unprotected: no rule will keep it from reading your keys or running"
                + " destructive commands. A backup of the policy is kept in "
                + draft.home().nameOf(draft.home().policyBackups()) + ".");
        draft.change(FileChange.ofOurFile(policy.state(), null));
        newReceipt = receipt.claiming(null, null);
    }

    /** From now on the default is not offered. */
    void rememberOffer() {
        if (!receipt.isInitialized() && newReceipt == null) {
            newReceipt = receipt.claiming(null, null);
        }
    }

    /** The next sync offers the default again. */
    void forgetOffer() {
        newReceipt = ReceiptFile.change(receipt.file(), null);
    }

    void save() {
        if (newReceipt != null) {
            draft.change(newReceipt);
        }
    }

    private void explainYours() {
        String reason = policy.state().isLinked() ? "It is a link, so it is yours." : "You have one of your own.";
        draft.leaveAlone(Sentences.subject(LABEL), reason);
    }

    /** A backup is numbered like the history entry that makes it. */
    private void backUp() {
        FileState backup;
        int number = draft.history().latestId();
        do {
            String digits = Integer.toString(++number);
            String name = "permissions-backup-" + "0".repeat(Math.max(0, 6 - digits.length())) + digits;
            Path path = draft.home().policyBackups().resolve(name).resolve("config.json");
            backup = draft.snapshot().file(path);
        } while (backup.isPresent());
        draft.act(Verb.BACKUP, TARGET, "Back up the present permission policy");
        draft.change(FileChange.ofOurFile(backup, policy.state().text()));
    }
}
