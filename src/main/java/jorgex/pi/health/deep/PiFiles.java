package jorgex.pi.health.deep;

import java.nio.file.Path;
import java.util.stream.Stream;
import jorgex.pi.agent.Release;
import jorgex.pi.agent.loading.Setup;
import jorgex.pi.host.Credentials;
import jorgex.pi.json.Dialect;
import jorgex.pi.json.Sketch;

/** Pi's smaller files: trust decisions, credentials and key bindings. */
final class PiFiles {
    private static final Sketch TRUST = Sketch.of("{'*': 'true|false|null'}");

    private static final FileRole AUTH = new FileRole(
            Severity.ERROR,
            "auth-unreadable",
            "Pi cannot read your credentials",
            "Pi starts as if you had never logged in.",
            Dialect.STRICT);
    private static final FileRole KEYS = new FileRole(
            Severity.WARNING,
            "keybindings-ignored",
            "Pi ignores your key bindings",
            "Pi uses its default keys.",
            Dialect.STRICT);

    private PiFiles() {}

    static Stream<Finding> examine(Patient patient) {
        Setup setup = patient.setup();
        Path directory = patient.home().directory();
        // 1.11.0 reads the file even where nothing needs trust.
        boolean needed = setup.trust().isNeeded() || patient.release() == Release.V1_11_0;
        FileRole trust = new FileRole(
                needed ? Severity.ERROR : Severity.WARNING,
                "trust-unreadable",
                "Pi cannot read trust.json",
                "Pi stops at start in " + (needed ? "this project" : "any project that has Pi settings of its own")
                        + ".",
                Dialect.STRICT);
        return Stream.of(
                        trust.examine(setup.read(patient.home().trust(), Dialect.STRICT), TRUST, patient),
                        AUTH.examine(Credentials.fileIn(setup), patient),
                        KEYS.examine(setup.read(directory.resolve("keybindings.json"), Dialect.STRICT), patient))
                .flatMap(findings -> findings);
    }
}
