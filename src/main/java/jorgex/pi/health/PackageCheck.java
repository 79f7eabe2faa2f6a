package jorgex.pi.health;

import static jorgex.pi.health.Check.Subject.PACKAGE;

import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.PackageEntry;

final class PackageCheck {
    private PackageCheck() {}

    static Check of(Inspection inspection) {
        Flaw flaw = inspection.registration().flaw();
        if (flaw != null) {
            return Check.broken(PACKAGE, flaw, inspection.home());
        }
        PackageEntry entry = inspection.registration().entry();
        return entry == null
                ? Check.notSetUp(
                        PACKAGE,
                        "Pi does not load the JorgeX package.",
                        "No entry for it in settings.json",
                        "Run: " + inspection.home().ourCommandHere("install"))
                : Check.ok(
                        PACKAGE,
                        entry.isPlaced()
                                ? "Installed and registered."
                                : "Registered at version " + entry.version() + ".",
                        entry.source() + " in settings.json");
    }
}
