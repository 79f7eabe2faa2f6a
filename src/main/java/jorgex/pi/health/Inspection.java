package jorgex.pi.health;

import jorgex.pi.agent.Context7;
import jorgex.pi.agent.Engram;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Problem;
import jorgex.pi.agent.Registration;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.lifecycle.ExperienceReceipt;
import org.jspecify.annotations.Nullable;

/**
 * The five facts behind {@code status} and {@code doctor}.
 *
 * @param context7 null when Context7 is available
 */
public record Inspection(
        PiHome home,
        Registration registration,
        Engram engram,
        Context7.@Nullable Obstacle context7,
        PolicyStatus policy,
        ExperienceReceipt experience,
        JsonFile settings) {

    /** A problem with the contract's name for the stage at which it was met. */
    public record Failure(String phase, Problem problem) {}

    public static Inspection of(Snapshot snapshot) {
        return new Inspection(
                snapshot.home(),
                Registration.in(snapshot),
                Engram.find(snapshot.home().environment()),
                Context7.obstacleIn(snapshot),
                PolicyStatus.in(snapshot),
                ExperienceReceipt.in(snapshot),
                snapshot.settings());
    }

    public boolean isRegistered() {
        return registration.state() == Registration.State.REGISTERED;
    }

    /** Why {@code status} fails. Unlike the doctor, it does not mind an unregistered package or a missing Engram. */
    public @Nullable Failure failure() {
        Flaw inSettings = registration.flaw();
        if (inSettings != null) {
            String code = registration.matches().size() > 1 ? "DUPLICATE_REGISTRATION" : "INVALID_SETTINGS";
            return new Failure("status", inSettings.as(code));
        }
        if (engram.state() == Engram.State.INVALID) {
            return invalidEngram();
        }
        if (context7 != null) {
            Flaw flaw = context7.flaw();
            String message = flaw.message() + " So Context7 cannot be registered. [" + context7.source() + ": "
                    + context7.code() + "]";
            return new Failure("context7", new Problem("CONTEXT7_CONFIG_BLOCKED", message, flaw.remedy()));
        }
        return receiptFailure();
    }

    Failure invalidEngram() {
        return new Failure("engram", new Problem("INVALID_ENGRAM_BIN", engram.reason(), EngramCheck.MEND_VARIABLE));
    }

    /** The last three causes, which status and doctor share. */
    @Nullable
    Failure receiptFailure() {
        Flaw policyFlaw = policy.flaw();
        if (policyFlaw != null) {
            return new Failure("permissions", policyFlaw.as("INVALID_PERMISSIONS"));
        }
        Flaw experienceFlaw = experience.flaw();
        if (experienceFlaw != null) {
            return new Failure("experience", experienceFlaw.inReceipt());
        }
        if (isRegistered() && awaitsFirstSync()) {
            String message = "The JorgeX package is registered, but its defaults have not been applied yet.";
            return new Failure(
                    "initialization",
                    new Problem("INITIALIZATION_REQUIRED", message, "Run: " + home.ourCommandHere("sync")));
        }
        return null;
    }

    boolean awaitsFirstSync() {
        return !policy.initialized() || !experience.isInitialized();
    }
}
