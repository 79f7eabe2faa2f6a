package jorgex.pi.health.deep;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.PackageEntry;
import jorgex.pi.agent.Programs;
import jorgex.pi.agent.Registration;
import jorgex.pi.agent.Tree;
import jorgex.pi.agent.loading.Trust;
import jorgex.pi.json.Dialect;
import jorgex.pi.json.Secrets;
import jorgex.pi.lifecycle.Companions;
import jorgex.pi.lifecycle.InstallReceipt;
import jorgex.pi.lifecycle.Standing;
import jorgex.pi.lifecycle.bundle.Companion;
import jorgex.pi.lifecycle.bundle.PiPackage;

/** The package that install placed, against its manifest, with its guard, its runner and its companions. */
record OurPackage(Patient patient, InstallReceipt receipt) {
    private static final Pattern AGENTS_OWN_RULES =
            Pattern.compile("(?m)^[ \\t]*[\"']?(permission|acceptance)[\"']?\\s*:");

    static Stream<Finding> examine(Patient patient) {
        PackageEntry entry = Registration.in(patient.snapshot()).entry();
        if (entry == null) {
            return Stream.empty();
        }
        OurPackage check = new OurPackage(patient, InstallReceipt.in(patient.snapshot()));
        return Stream.concat(
                check.blockedProject(),
                entry.isPlaced()
                        ? Stream.of(
                                        check.guard(Severity.ERROR),
                                        check.altered(),
                                        check.runner(),
                                        check.outdated(),
                                        check.companions())
                                .flatMap(findings -> findings)
                        : check.guard(Severity.INFO));
    }

    private Stream<Finding> guard(Severity severity) {
        String message =
                "Without the guard, Pi runs denied commands whenever it cannot read its settings, and an untrusted project can lift your denials.";
        return patient.snapshot().file(patient.home().guard()).isAbsent()
                ? Stream.of(Finding.of(severity, "guard-missing", "The guard is not in place", message, install(""))
                        .at(patient.home().guard()))
                : Stream.empty();
    }

    /** What the guard will say as soon as Pi starts here. */
    private Stream<Finding> blockedProject() {
        if (patient.snapshot().file(patient.home().guard()).isAbsent()
                || Trust.decidedIn(patient.setup()).state() == Trust.State.TRUSTED) {
            return Stream.empty();
        }
        Path own = patient.setup().project().directory();
        Stream<Path> agents = Tree.childrenOf(own.resolve("agents")).stream()
                .filter(file -> file.toString().endsWith(".md")
                        && AGENTS_OWN_RULES
                                .matcher(String.valueOf(
                                        patient.snapshot().file(file).text()))
                                .find());
        return Stream.concat(
                        Stream.of("extensions/pi-permission-system/config.json", "agent/pi-permissions.jsonc")
                                .map(own::resolve)
                                .filter(Files::exists),
                        agents)
                .filter(file -> !file.startsWith(patient.home().directory()))
                .limit(1)
                .map(file -> Finding.of(
                                Severity.WARNING,
                                "project-blocked",
                                "The guard blocks every tool in this project",
                                "The project has permission rules of its own, and you have not saved a decision to trust it.",
                                "Read this file. To accept it, type /trust in Pi and start Pi again.")
                        .at(file));
    }

    private Stream<Finding> altered() {
        return receipt.hashes().keySet().stream().flatMap(name -> {
            Standing standing = receipt.standingOf(name, patient.snapshot());
            Path file = patient.home().directory().resolve(name);
            if (standing == Standing.OURS
                    || (standing == Standing.DELETED
                            && file.equals(patient.home().guard()))) {
                return Stream.empty();
            }
            boolean isGone = standing == Standing.DELETED;
            // Pi does not start if an extension lacks a file that it loads.
            boolean stops = isGone
                    && (name.endsWith(PiPackage.GENERATED)
                            || name.matches(".*/(generated|runner|bridge|sections|web)\\.ts"));
            return Stream.of(Finding.of(
                            stops ? Severity.ERROR : Severity.WARNING,
                            "package-altered",
                            "The JorgeX package is not as installed",
                            name
                                    + (isGone ? " is missing." : " differs from the manifest.")
                                    + (stops ? " Pi stops at start." : ""),
                            isGone
                                    ? install("")
                                    : "If you did not edit it, delete it. Then "
                                            + install("").replace("Run", "run"))
                    .at(file));
        });
    }

    private Stream<Finding> runner() {
        JsonFile generated =
                patient.snapshot().json(patient.home().piPackage().resolve(PiPackage.GENERATED), Dialect.STRICT);
        String runner = generated.value().path("runner").stringValue("");
        String message =
                "The package calls this program where it no longer is. The policy still holds, but git_read, Context7 and Goal are off.";
        return runner.isEmpty() || Programs.isAt(runner, patient.home().environment())
                ? Stream.empty()
                : Stream.of(Finding.of(
                                Severity.WARNING,
                                "runner-lost",
                                "The package has lost its runner",
                                message,
                                install(""))
                        .at(generated.path()));
    }

    private Stream<Finding> outdated() {
        String ours = patient.product().version();
        return !receipt.hasPackage() || receipt.version().equals(ours)
                ? Stream.empty()
                : Stream.of(Finding.of(
                                Severity.INFO,
                                "package-outdated",
                                "The package is from another version",
                                "It was installed by " + Secrets.maskName(receipt.version()) + ", and this is " + ours
                                        + ".",
                                install(""))
                        .at(receipt.file().path()));
    }

    /** The permission system has a check of its own. */
    private Stream<Finding> companions() {
        return Stream.of(Companion.QUESTIONS, Companion.SUBAGENTS, Companion.WEB)
                .filter(companion -> patient.setup().packages().stream().noneMatch(companion::isIn)
                        && !new Companions(patient.setup(), receipt).isUsers(companion))
                .map(companion -> Finding.of(
                                Severity.WARNING,
                                "companion-missing",
                                "A companion is missing",
                                companion.shortName() + " is not listed. It "
                                        + companion.purpose().toLowerCase(Locale.ROOT) + ".",
                                install(" --yes"))
                        .about(companion.shortName())
                        .at(patient.home().settings()));
    }

    private String install(String options) {
        return "Run: " + patient.home().ourCommandHere("install" + options);
    }
}
