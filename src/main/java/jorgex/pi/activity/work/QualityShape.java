package jorgex.pi.activity.work;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.json.Sketch;
import tools.jackson.databind.JsonNode;

/** The rules of {@code contract/schemas/quality-receipt.v1.schema.json}, which a test holds this to. */
public final class QualityShape {
    private static final Sketch MEMBERS = Sketch.of("""
            {'namespace!': 'jorgex.quality.receipt', 'version!': '1', 'authority!': 'local|enforced', '*': 'nothing',
             'identity!': {'profile!': 'routine|elevated|high|release', 'baseSha! headSha! policyDigest!': 'string', '*': 'nothing'},
             'commands!': [{'commandId! executable! excerpt! outputDigest!': 'string', 'argv!': ['string'], 'exitCode! durationMs!': 'number', '*': 'nothing'}],
             'results!': [{'controlId!': 'string', 'status!': 'pass|fail|incomplete|not-applicable', 'evidence reason': 'string', '*': 'nothing'}],
             'provenance': {'issuer! executionId! evidenceLocator! evidenceDigest!': 'string', '*': 'nothing'}}""");

    private record Form(String members, String pattern, String words) {}

    private static final List<Form> FORMS = List.of(
            new Form("baseSha headSha", "\\p{XDigit}{40}", "40 hex digits"),
            new Form("policyDigest outputDigest evidenceDigest", "\\p{XDigit}{64}", "64 hex digits"),
            new Form("commandId executable controlId issuer executionId", "(?s)\\s*+\\S.*", "more than blank"),
            new Form("excerpt", "(?s).{0,512}", "at most 512 characters"),
            new Form("exitCode", "-?\\d+", "a whole number"),
            new Form("durationMs", "[^-].*", "0 or more"),
            new Form("evidenceLocator", "https?://\\S+", "an HTTP address"));

    private QualityShape() {}

    public static List<String> faultsIn(JsonFile file) {
        List<String> faults = new ArrayList<>(file.misfitsTo(MEMBERS)
                .map(flaw -> "It " + flaw.predicate() + ". " + flaw.remedy())
                .toList());
        if (!faults.isEmpty()) {
            return faults;
        }
        JsonNode receipt = file.value();
        for (Form form : FORMS) {
            Stream.of(form.members.split(" "))
                    .filter(name ->
                            !receipt.findValuesAsString(name).stream().allMatch(value -> value.matches(form.pattern)))
                    .forEach(name -> faults.add(name + " must be " + form.words + "."));
        }
        if (receipt.path("results")
                .valueStream()
                .anyMatch(result -> result.path("status").stringValue().equals("pass")
                        && result.path("evidence").stringValue("").isBlank())) {
            faults.add("A pass must give its evidence.");
        }
        if (receipt.path("authority").stringValue().equals("enforced") && !receipt.has("provenance")) {
            faults.add("An enforced receipt must give its provenance.");
        }
        return faults;
    }
}
