package jorgex.pi.health;

import static jorgex.pi.health.Check.Subject.PACKAGE;

import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.PackageEntry;
import jorgex.pi.agent.Product;

final class PackageCheck {
    private PackageCheck() {}

    static Check of(Inspection inspection, Product product) {
        Flaw flaw = inspection.registration().flaw();
        if (flaw != null) {
            return Check.broken(PACKAGE, flaw, inspection.home());
        }
        PackageEntry entry = inspection.registration().entry();
        return entry == null
                ? Check.notSetUp(
                        PACKAGE,
                        "Pi does not load the JorgeX package.",
                        "No npm:jorgex-pi with an exact version in settings.json",
                        "Run: " + inspection.home().commandHere("pi install " + product.source()))
                : Check.ok(
                        PACKAGE,
                        "Registered at version " + entry.version() + ".",
                        entry.source() + " in settings.json");
    }
}
