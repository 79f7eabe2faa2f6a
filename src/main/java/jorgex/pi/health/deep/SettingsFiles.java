package jorgex.pi.health.deep;

import java.util.stream.Stream;
import jorgex.pi.agent.loading.Scope;
import jorgex.pi.json.Dialect;

/** Settings that Pi cannot read. It says so in passing, and starts without them. */
final class SettingsFiles {
    private SettingsFiles() {}

    static Stream<Finding> examine(Patient patient) {
        return patient.scopes().flatMap(scope -> roleOf(scope, patient).examine(scope.settings(), patient));
    }

    private static FileRole roleOf(Scope scope, Patient patient) {
        boolean inEffect = patient.setup().isInEffect(scope);
        String consequence = scope.isProject()
                ? (inEffect ? "Pi starts" : "Once the project is trusted, Pi starts")
                        + " without the project's settings and packages."
                : "Pi starts without your settings and packages, so nothing enforces a permission policy.";
        String title = "Pi ignores " + (scope.isProject() ? "the project's" : "your") + " settings";
        return new FileRole(
                inEffect ? Severity.ERROR : Severity.WARNING,
                "settings-unreadable",
                title,
                consequence,
                Dialect.STRICT);
    }
}
