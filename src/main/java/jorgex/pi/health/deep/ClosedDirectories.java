package jorgex.pi.health.deep;

import java.util.stream.Stream;

/** Directories that the checks before this one could not look into, and so took for empty, as Pi does. */
final class ClosedDirectories {
    private ClosedDirectories() {}

    static Stream<Finding> examine(Patient patient) {
        return patient.setup().closures().stream()
                .map(flaw -> Finding.of(
                        Severity.WARNING,
                        "directory-unreadable",
                        "A directory cannot be read",
                        flaw,
                        "Pi finds nothing in it, and what it holds may be reported here as missing.",
                        patient.home()));
    }
}
