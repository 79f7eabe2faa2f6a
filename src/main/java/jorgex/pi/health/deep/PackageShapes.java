package jorgex.pi.health.deep;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.loading.Scope;
import jorgex.pi.json.Pointer;
import tools.jackson.databind.JsonNode;

/** A {@code packages} that Pi cannot walk. */
final class PackageShapes {
    private static final String CHECK = "packages-misshapen";
    private static final String PACKAGES = "packages";

    private PackageShapes() {}

    static Stream<Finding> examine(Patient patient) {
        return patient.scopes().flatMap(scope -> examine(scope, patient));
    }

    private static Stream<Finding> examine(Scope scope, Patient patient) {
        JsonFile file = scope.settings();
        JsonNode packages = file.value().path(PACKAGES);
        boolean inEffect = patient.setup().isInEffect(scope);
        Severity severity = inEffect ? Severity.ERROR : Severity.WARNING;
        String stops = (inEffect ? "" : "Once the project is trusted, ") + "Pi crashes at start.";
        if (packages.isArray()) {
            return IntStream.range(0, packages.size())
                    .filter(index -> !packages.get(index).isString()
                            && !packages.get(index).path("source").isString())
                    .mapToObj(index -> List.of(PACKAGES, Integer.toString(index)))
                    .map(member -> Finding.of(
                                    severity,
                                    CHECK,
                                    "A package entry crashes Pi",
                                    Pointer.to(member, file.value()) + " names no source. " + stops,
                                    "Make it a string such as \"npm:name\", or an object with a \"source\".")
                            .at(file, member)
                            .repairedBy(
                                    packages.get(Integer.parseInt(member.getLast()))
                                                    .isEmpty()
                                            ? Repairs.removing("Remove the entry", file, member)
                                            : null));
        }
        if (packages.isMissingNode() || packages.isNull()) {
            return Stream.empty();
        }
        String message = "packages is not a list. "
                + (packages.isString() ? "Pi starts without the package, and does not say so." : stops);
        Repair listing =
                packages.isString() || packages.has("source") ? Repairs.wrapping(file, List.of(PACKAGES)) : null;
        return Stream.of(
                Finding.of(severity, CHECK, "packages is not a list", message, "Write it as \"packages\": [ … ].")
                        .at(file, List.of(PACKAGES))
                        .repairedBy(listing));
    }
}
