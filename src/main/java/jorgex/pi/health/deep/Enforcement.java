package jorgex.pi.health.deep;

import java.util.stream.Stream;
import jorgex.pi.agent.PackageEntry;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Registration;
import jorgex.pi.policy.PermissionSystem;

/** A permission policy that is only a file, because Pi does not load the extension that enforces it. */
final class Enforcement {
    private static final String CHECK = "policy-unenforced";

    private Enforcement() {}

    static Stream<Finding> examine(Patient patient) {
        if (PermissionSystem.isListedIn(patient.setup())) {
            return Stream.empty();
        }
        PiHome home = patient.home();
        String install = "Run: " + PermissionSystem.installCommand(home);
        Finding finding;
        if (PackageEntry.flawIn(patient.setup().user().settings()) != null) {
            finding = Finding.of(
                    Severity.UNKNOWN,
                    CHECK,
                    "Your packages cannot be checked yet",
                    "Packages, and with them the theme, the model and the permission system, depend on settings.json.",
                    "Mend settings.json first.");
        } else if (Registration.in(patient.snapshot()).entry() != null
                && patient.snapshot().file(home.guard()).isPresent()) {
            finding = Finding.of(
                    Severity.ERROR,
                    CHECK,
                    "The guard blocks every tool",
                    "Pi does not load pi-permission-system, so the guard lets no tool run.",
                    install);
        } else if (patient.snapshot().file(home.policy()).isAbsent()) {
            finding = Finding.of(
                    Severity.INFO,
                    CHECK,
                    "Pi runs every tool without asking",
                    "No permission system is listed, which is how Pi comes. The model may run any command, and read any file, that you can.",
                    install);
        } else {
            finding = Finding.of(
                    Severity.ERROR,
                    CHECK,
                    "Nothing enforces your policy",
                    "There is a permission policy, but Pi does not load pi-permission-system, so commands that the policy denies will run.",
                    install);
        }
        return Stream.of(finding.at(home.settings()));
    }
}
