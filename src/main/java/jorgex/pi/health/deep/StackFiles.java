package jorgex.pi.health.deep;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.Programs;
import jorgex.pi.agent.loading.Scope;
import jorgex.pi.json.Dialect;
import jorgex.pi.json.Sketch;

/** What JorgeX Stack leaves for the package: its two hand-offs and its receipts. They are Stack's to mend. */
final class StackFiles {
    private static final String REMEDY = "Run JorgeX Stack's installer again, which writes this file.";

    private static final FileRole DEVTOOLS = new FileRole(
            Severity.WARNING,
            "devtools-handoff",
            "The DevTools hand-off is rejected",
            "JorgeX does not register the DevTools server.",
            Dialect.STRICT);
    private static final Sketch DEVTOOLS_SHAPE = Sketch.of(
            "{'schemaVersion!': '1', 'enabled!': 'true', 'command!': 'filled', 'args!': ['string'], '*': 'nothing'}");
    private static final Pattern DEVTOOLS_ARGUMENTS = Pattern.compile(
            "dlx\nchrome-devtools-mcp@\\d+\\.\\d+\\.\\d+\n--isolated\n--redact-network-headers\n--no-performance-crux\n--no-usage-statistics");

    private static final FileRole PLAYWRIGHT = new FileRole(
            Severity.WARNING,
            "playwright-handoff",
            "The Playwright hand-off is rejected",
            "JorgeX does not offer the browser tool.",
            Dialect.STRICT);
    private static final Sketch PLAYWRIGHT_SHAPE = Sketch.of(
            "{'schemaVersion!': '1', 'enabled!': 'true', 'version!': '0.1.18', 'command!': 'filled', '*': 'nothing'}");

    private static final FileRole RECEIPT = new FileRole(
            Severity.WARNING,
            "stack-receipt",
            "A receipt of Stack's is damaged",
            "Stack no longer knows what it installed.",
            Dialect.STRICT);
    private static final Sketch INSTALL_SHAPE = Sketch.of("""
            {'schemaVersion!': '1', 'state!': 'installing|installed', 'candidate!': {'package!': {'name! version! source!': 'filled'}},
             'scope!': {'kind!': 'real|target-dir', 'codingAgentDir!': 'filled'}, 'engram': {'binary!': 'filled'}}""");
    private static final Sketch PROJECTION_SHAPE = Sketch.of("""
            {'schemaVersion!': '1', 'scope!': {'codingAgentDir!': 'filled'}, 'owned!': ['filled'], 'devtools playwright': {'sha256!': 'filled'}}""");

    private final Patient patient;

    private StackFiles(Patient patient) {
        this.patient = patient;
    }

    static Stream<Finding> examine(Patient patient) {
        StackFiles files = new StackFiles(patient);
        Path stack = patient.home().environment().home().resolve(".jorgex-stack");
        JsonFile install = files.read(stack.resolve("pi-receipt.json"));
        return Stream.of(
                        files.handOff("devtools", DEVTOOLS, DEVTOOLS_SHAPE),
                        files.handOff("playwright", PLAYWRIGHT, PLAYWRIGHT_SHAPE),
                        RECEIPT.examine(install, INSTALL_SHAPE, patient),
                        files.unfinished(install),
                        RECEIPT.examine(
                                files.read(stack.resolve("pi-projection-receipt.json")), PROJECTION_SHAPE, patient))
                .flatMap(findings -> findings);
    }

    private Stream<Finding> handOff(String name, FileRole role, Sketch shape) {
        JsonFile file = read(patient.home().records().resolve(name + ".v1.json"));
        if (file.document() == null || !shape.fits(file.value())) {
            return role.examine(file, shape, patient);
        }
        String command = file.value().path("command").stringValue();
        if (!Programs.isAt(command, patient.home().environment())) {
            return Stream.of(role.rejecting(
                    file.misshapen(List.of("command"), "has a command that is not the full path of a program", REMEDY),
                    patient));
        }
        return file.value().has("args")
                        && !DEVTOOLS_ARGUMENTS
                                .matcher(String.join(
                                        "\n", Scope.strings(file.value().path("args"))))
                                .matches()
                ? Stream.of(role.rejecting(
                        file.misshapen(
                                List.of("args"), "has args other than the six that keep the browser isolated", REMEDY),
                        patient))
                : Stream.empty();
    }

    private Stream<Finding> unfinished(JsonFile receipt) {
        boolean isOurs = receipt.value()
                .at("/scope/codingAgentDir")
                .stringValue("")
                .equals(patient.home().directory().toString());
        if (!isOurs || !receipt.value().path("state").stringValue("").equals("installing")) {
            return Stream.empty();
        }
        String message = "Stack began to install the JorgeX package here, and did not finish.";
        return Stream.of(Finding.of(
                        Severity.WARNING,
                        "stack-unfinished",
                        "Stack's install is unfinished",
                        message,
                        "Run JorgeX Stack's installer again.")
                .at(receipt, List.of("state")));
    }

    private JsonFile read(Path path) {
        return patient.snapshot().json(path, Dialect.STRICT);
    }
}
