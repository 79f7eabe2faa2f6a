package jorgex.pi.health.deep;

import java.util.List;
import java.util.stream.Stream;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.loading.CustomModels;
import jorgex.pi.host.ModelChoice;
import jorgex.pi.json.Dialect;
import jorgex.pi.json.Json;

/** A models.json that Pi ignores, or a provider in it that Pi drops. */
final class ModelsFile {
    private static final FileRole ROLE = new FileRole(
            Severity.ERROR,
            "models-ignored",
            "Pi ignores models.json",
            "Pi starts without any of the providers, models and overrides in it.",
            Dialect.MODELS);

    private ModelsFile() {}

    static Stream<Finding> examine(Patient patient) {
        ModelChoice choice = patient.models();
        CustomModels models = choice.custom();
        JsonFile written = models.file();
        Flaw misfit = models.discardedFor();
        if (misfit != null && models.file().flaw() == null) {
            Repair repair = written.document() != null && written.value().isEmpty()
                    ? Repairs.replacing("Add an empty providers", written, List.of("providers"), Json.object())
                    : null;
            return Stream.of(ROLE.rejecting(misfit, patient).repairedBy(repair));
        }
        Stream<Finding> dropped = models.providers().propertyNames().stream()
                .flatMap(id -> Stream.ofNullable(models.flawOf(id, choice.mayBeBuiltIn(id)))
                        .map(flaw -> Finding.of(
                                        Severity.WARNING,
                                        "provider-dropped",
                                        "Pi drops a provider",
                                        flaw,
                                        "Pi warns, and goes on with the others.",
                                        patient.home())
                                .at(models.file(), List.of("providers", id))));
        return Stream.concat(ROLE.examine(written, patient), dropped);
    }
}
