package jorgex.pi.health;

import static jorgex.pi.health.Check.Subject.EXPERIENCE;

import jorgex.pi.agent.Flaw;
import jorgex.pi.lifecycle.ExperienceReceipt;

final class ExperienceCheck {
    private ExperienceCheck() {}

    static Check of(Inspection inspection) {
        ExperienceReceipt receipt = inspection.experience();
        Flaw flaw = receipt.flaw();
        if (flaw != null) {
            return Check.broken(EXPERIENCE, flaw, inspection.home());
        }
        return receipt.isInitialized()
                ? Check.ok(
                        EXPERIENCE,
                        "The theme and start-up settings have had their first sync.",
                        inspection.home().nameOf(receipt.file().path()))
                : Check.needsSync(
                        EXPERIENCE,
                        "The theme and start-up settings have not been synced yet.",
                        receipt.file().path(),
                        inspection);
    }
}
