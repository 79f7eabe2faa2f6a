package jorgex.pi.health;

import static jorgex.pi.health.Check.Subject.PERMISSIONS;

import jorgex.pi.agent.Flaw;
import jorgex.pi.policy.PermissionSystem;

final class PermissionsCheck {
    private PermissionsCheck() {}

    static Check of(Inspection inspection) {
        PolicyStatus policy = inspection.policy();
        Flaw flaw = policy.flaw();
        if (flaw != null) {
            return Check.broken(PERMISSIONS, flaw, inspection.home());
        }
        boolean yours = policy.state() == PolicyStatus.State.PREEXISTING;
        if (!policy.initialized()) {
            String summary =
                    yours ? "You have a policy of your own, which a sync keeps." : "There is no permission policy yet.";
            return Check.needsSync(PERMISSIONS, summary, policy.receiptPath(), inspection);
        }
        String file = inspection.home().nameOf(policy.path());
        if (yours || policy.state() == PolicyStatus.State.MANAGED) {
            String inPlace = (yours ? "Your own" : "The JorgeX") + " policy is in place";
            return PermissionSystem.isMissingFrom(inspection.settings())
                    ? new Check(
                            PERMISSIONS,
                            Check.State.NOT_SET_UP,
                            true,
                            inPlace + ", but nothing enforces it.",
                            "No pi-permission-system in settings.json",
                            "Run: " + PermissionSystem.installCommand(inspection.home()))
                    : Check.ok(PERMISSIONS, inPlace + ".", file);
        }
        return new Check(
                PERMISSIONS,
                Check.State.NOT_SET_UP,
                true,
                "The policy was deleted, so nothing is denied.",
                file + " is absent",
                "Write your own, or run a cleanup and then a sync to get the default back.");
    }
}
