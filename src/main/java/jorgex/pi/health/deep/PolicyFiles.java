package jorgex.pi.health.deep;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.json.Dialect;
import jorgex.pi.lifecycle.PackagedPolicy;
import jorgex.pi.policy.PermissionSystem;
import jorgex.pi.policy.PolicyLayer;

/** A policy that the permission system discards, one that is out of date, and none at all. */
final class PolicyFiles {
    private PolicyFiles() {}

    static Stream<Finding> examine(Patient patient) {
        return Stream.concat(
                patient.policy().layers().stream().flatMap(layer -> discarded(layer, patient)),
                stale(patient).or(() -> absent(patient)).stream());
    }

    private static Stream<Finding> discarded(PolicyLayer layer, Patient patient) {
        String whose = layer.isProject() ? "The project's" : "Your";
        FileRole role = new FileRole(
                layer.isProject() ? Severity.WARNING : Severity.ERROR,
                "policy-discarded",
                whose + " policy is discarded",
                "The permission system discards the whole file, so none of its denials holds.",
                Dialect.POLICY);
        JsonFile file = layer.file();
        if (file.flaw() != null || layer.discardedFor() == null) {
            return role.examine(file, patient);
        }
        Finding finding = role.rejecting(layer.discardedFor(), patient);
        return Stream.of(file.value().propertyNames().stream()
                .filter(key -> !PolicyLayer.keys().contains(key))
                .flatMap(key -> Spelling.meantBy(key, PolicyLayer.keys())
                        .filter(meant -> !file.value().has(meant))
                        .map(meant -> finding.repairedBy(Repairs.renaming(file, List.of(key), meant)))
                        .stream())
                .findFirst()
                .orElse(finding));
    }

    private static Optional<Finding> stale(Patient patient) {
        if (!PackagedPolicy.hasMovedOn(patient.snapshot(), patient.product())) {
            return Optional.empty();
        }
        return Optional.of(Finding.of(
                        Severity.WARNING,
                        "policy-stale",
                        "The policy is out of date",
                        "The policy is an unedited copy of an earlier JorgeX default, and lacks the rules added since.",
                        "Run: " + patient.home().ourCommandHere("upgrade --text"))
                .at(patient.home().policy()));
    }

    private static Optional<Finding> absent(Patient patient) {
        boolean hasNone = patient.policy().layers().stream()
                .allMatch(layer -> layer.file().state().isAbsent());
        if (!hasNone || !PermissionSystem.isListedIn(patient.setup())) {
            return Optional.empty();
        }
        return Optional.of(Finding.of(
                        Severity.INFO,
                        "policy-absent",
                        "There is no permission policy",
                        "The permission system has no rules, so it denies nothing and asks before every tool call.",
                        "Write a policy, or let a first sync place the JorgeX default.")
                .at(patient.home().policy()));
    }
}
