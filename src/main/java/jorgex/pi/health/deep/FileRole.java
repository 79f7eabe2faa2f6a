package jorgex.pi.health.deep;

import java.util.Optional;
import java.util.stream.Stream;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.json.Dialect;
import jorgex.pi.json.Sketch;

/**
 * What a JSON file is for, as the findings about it need to say.
 *
 * @param consequence a sentence on what comes of its reader rejecting it
 */
record FileRole(Severity severity, String check, String title, String consequence, Dialect dialect) {
    /** Its syntax, and then the first place where it departs from the sketch. */
    Stream<Finding> examine(JsonFile file, Sketch sketch, Patient patient) {
        if (file.flaw() != null) {
            return examine(file, patient);
        }
        Stream<Sketch.Misfit> misfits =
                file.document() == null ? Stream.empty() : sketch.misfitsIn(file.value()).stream();
        return misfits.limit(1)
                .map(misfit -> rejecting(file.misshapen(misfit), patient).at(file, misfit.member()));
    }

    /** Our own limits are not its reader's, and neither is our care for bytes that are not UTF-8. */
    Stream<Finding> examine(JsonFile file, Patient patient) {
        Flaw flaw = file.flaw();
        if (flaw == null) {
            return garbled(file, patient);
        }
        if (flaw.isPastOurLimits()) {
            return Stream.of(Finding.of(
                    Severity.UNKNOWN,
                    check,
                    "A file is too large to check",
                    flaw,
                    "Pi may still read it.",
                    patient.home()));
        }
        return Stream.of(rejecting(flaw, patient).repairedBy(Repairs.ofSyntax(file, dialect)));
    }

    private Stream<Finding> garbled(JsonFile file, Patient patient) {
        Flaw flaw = file.state().isPresent() && !file.state().isText()
                ? JsonFile.parse(file.state(), dialect).flaw()
                : null;
        String garbled = "Pi reads the file, but loses those characters.";
        return Optional.ofNullable(flaw).stream()
                .map(found -> Finding.of(
                        Severity.WARNING, "not-utf-8", "A file is not saved as UTF-8", found, garbled, patient.home()));
    }

    Finding rejecting(Flaw flaw, Patient patient) {
        return Finding.of(severity, check, title, flaw, consequence, patient.home());
    }
}
