package jorgex.pi.console.ownership;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import javafx.beans.value.ObservableValue;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.change.Draft;
import jorgex.pi.change.Excerpt;
import jorgex.pi.console.state.Load;
import jorgex.pi.console.state.Loader;
import jorgex.pi.console.state.Selection;
import jorgex.pi.console.state.Workspace;
import jorgex.pi.lifecycle.Ownership;
import jorgex.pi.lifecycle.Receipt;
import jorgex.pi.lifecycle.Untouched;

final class OwnershipModel {

    /** {@code tally} reads like "5 ours · 1 yours". */
    record Report(String tally, List<Subject> subjects) {}

    private final Workspace workspace;
    private final Loader<Report> report;
    private final Selection<Subject> selection = new Selection<>();

    OwnershipModel(Workspace workspace) {
        this.workspace = workspace;
        this.report = new Loader<>(workspace.worker());
        report.state().subscribe(load -> {
            if (load instanceof Load.Ready<Report>(Report ready)) {
                selection.setItems(ready.subjects());
            }
        });
    }

    ObservableValue<Load<Report>> report() {
        return report.state();
    }

    Selection<Subject> selection() {
        return selection;
    }

    void refresh() {
        report.load(this::read);
    }

    private Report read() {
        workspace.sources().follow(workspace.home().history());
        Draft draft = workspace.committer().survey();
        Snapshot snapshot = draft.snapshot();
        List<Ownership.Row> rows = Ownership.in(draft, workspace.product()).rows();
        List<Subject> subjects = new ArrayList<>();
        for (Ownership.Row row : rows) {
            FileState file = snapshot.file(row.file());
            subjects.add(new Subject.Managed(row, Excerpt.of(file, row.place()), file.isAbsent()));
            Flaw doubt = row.doubt();
            if (doubt != null
                    && doubt.path().equals(row.file())
                    && subjects.stream().noneMatch(known -> known.key().equals(Subject.keyOf(row.file())))) {
                subjects.add(new Subject.Broken(doubt, Excerpt.of(file, doubt.position())));
            }
        }
        for (Receipt receipt : Receipt.in(snapshot)) {
            Flaw flaw = receipt.flaw();
            Excerpt text = Excerpt.of(snapshot.file(receipt.path()), flaw == null ? null : flaw.position());
            subjects.add(new Subject.OurReceipt(receipt, text));
        }
        subjects.add(new Subject.NeverTouched(Untouched.in(workspace.home(), workspace.product())));
        subjects.sort(Comparator.comparing(subject -> !subject.group().equals(Subject.NEEDS_MENDING)));
        return new Report(tally(rows), List.copyOf(subjects));
    }

    private static String tally(List<Ownership.Row> rows) {
        List<String> counts = new ArrayList<>();
        for (Ownership.Owner owner : Ownership.Owner.values()) {
            long count = rows.stream().filter(row -> row.owner() == owner).count();
            if (count > 0) {
                counts.add(count + " " + owner.name().toLowerCase(Locale.ROOT));
            }
        }
        return String.join(" · ", counts);
    }
}
