package jorgex.pi.health.deep;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.Problem;
import jorgex.pi.agent.Refusal;
import jorgex.pi.change.History;
import jorgex.pi.json.Dialect;
import jorgex.pi.lifecycle.Adoption;
import jorgex.pi.lifecycle.ManagedField;
import jorgex.pi.lifecycle.Receipt;

/** Our own receipts and journal. Pi reads none of them, so their faults stop a sync and not Pi. */
final class OurRecords {
    private OurRecords() {}

    static Stream<Finding> examine(Patient patient) {
        List<Finding> damaged = Receipt.in(patient.snapshot()).stream()
                .flatMap(receipt -> Stream.ofNullable(receipt.flaw()))
                .map(flaw -> damaged(flaw, patient))
                .toList();
        try {
            History history = History.in(patient.home());
            return Stream.of(
                            damaged.stream(),
                            history.interruption().map(OurRecords::interrupted).stream(),
                            damaged.isEmpty() ? lost(history, patient) : Stream.<Finding>empty())
                    .flatMap(findings -> findings);
        } catch (Refusal refusal) {
            Problem problem = refusal.problem();
            Finding journal = Finding.of(
                    Severity.WARNING,
                    "history-unreadable",
                    "The history cannot be read",
                    problem.message() + " No change can be made until it is mended.",
                    problem.remedy());
            return Stream.concat(
                    damaged.stream(), Stream.of(journal.at(patient.home().history())));
        }
    }

    private static Finding damaged(Flaw flaw, Patient patient) {
        JsonFile file = patient.snapshot().json(flaw.path(), Dialect.STRICT);
        Repair mending = Repairs.ofSyntax(file, Dialect.STRICT);
        return Finding.of(
                        Severity.WARNING,
                        "receipt-damaged",
                        "A receipt is damaged",
                        flaw,
                        "Pi is not affected, but sync and cleanup refuse to run.",
                        patient.home())
                .repairedBy(
                        mending != null
                                ? mending
                                : Repairs.settingAside(
                                        "Set the receipt aside",
                                        flaw.path(),
                                        "The values that it recorded then count as yours, so a cleanup leaves them."));
    }

    private static Finding interrupted(Path journal) {
        String message = "A change was cut off part of the way through, so the files and their receipts may disagree.";
        String remedy = "Take it back. Any command that changes something does that first, and keeps your edits since.";
        // Every plan begins with the recovery, so this one needs no step of its own.
        return Finding.of(Severity.WARNING, "change-interrupted", "A change was interrupted", message, remedy)
                .at(journal)
                .repairedBy(new Repair("Take it back", _ -> {}));
    }

    private static Stream<Finding> lost(History history, Patient patient) {
        List<ManagedField> fields =
                history.interruption().isPresent() ? List.of() : Adoption.candidatesIn(patient.snapshot(), history);
        if (fields.isEmpty()) {
            return Stream.empty();
        }
        String message =
                "A sync set " + fields.stream().map(ManagedField::label).collect(Collectors.joining(", "))
                        + ", but no receipt records that any more. Such values count as yours, so a cleanup leaves them.";
        return Stream.of(Finding.of(
                        Severity.INFO,
                        "receipt-lost",
                        "A receipt was lost",
                        message,
                        "Keep them as yours, or hand them back to JorgeX.")
                .at(patient.home().records())
                .repairedBy(new Repair("Hand them back to JorgeX", draft -> Adoption.plan(fields, draft))));
    }
}
