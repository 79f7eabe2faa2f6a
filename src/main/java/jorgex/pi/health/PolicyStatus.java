package jorgex.pi.health;

import java.nio.file.Path;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.lifecycle.PolicyReceipt;
import jorgex.pi.lifecycle.Standing;
import jorgex.pi.policy.PolicyShape;
import org.jspecify.annotations.Nullable;

/** The permission policy as {@code status} reports it. */
public record PolicyStatus(
        State state,
        Path path,
        Path receiptPath,
        boolean initialized,
        boolean owned,
        @Nullable Flaw flaw) {

    public enum State {
        ABSENT,
        MISSING_OWNED,
        MANAGED,
        PREEXISTING,
        INVALID,
        UNREADABLE
    }

    static PolicyStatus in(Snapshot snapshot) {
        PolicyReceipt receipt = PolicyReceipt.in(snapshot);
        JsonFile policy = snapshot.policy();
        Standing standing = receipt.standingOf(policy.state());
        Flaw flaw = receipt.flaw() == null ? flawIn(policy) : receipt.flaw();
        State state;
        if (flaw == null) {
            state = switch (standing) {
                case OURS -> State.MANAGED;
                case DELETED -> State.MISSING_OWNED;
                case ABSENT -> State.ABSENT;
                case CHANGED, YOURS -> State.PREEXISTING;
            };
        } else {
            boolean unread = flaw.kind() == Flaw.Kind.TOO_LARGE || flaw.kind() == Flaw.Kind.UNREADABLE;
            state = unread && receipt.flaw() == null ? State.UNREADABLE : State.INVALID;
        }
        boolean owned = standing.isClaimed() && state != State.PREEXISTING;
        return new PolicyStatus(state, policy.path(), receipt.file().path(), receipt.isInitialized(), owned, flaw);
    }

    private static @Nullable Flaw flawIn(JsonFile policy) {
        return policy.state().isAbsent() && policy.state().isLinked()
                ? new Flaw(
                        Flaw.Kind.NOT_A_FILE, policy.path(), null, "is a link to nothing", "Mend or delete the link.")
                : PolicyShape.flawIn(policy);
    }
}
