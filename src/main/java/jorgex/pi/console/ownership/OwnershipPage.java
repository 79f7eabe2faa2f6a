package jorgex.pi.console.ownership;

import java.nio.file.Path;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import jorgex.pi.agent.Flaw;
import jorgex.pi.console.ownership.OwnershipModel.Report;
import jorgex.pi.console.page.FramedPage;
import jorgex.pi.console.page.Host;
import jorgex.pi.console.parts.Count;
import jorgex.pi.console.parts.CurrentValue;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.parts.ListDetail;
import jorgex.pi.console.parts.Status;
import jorgex.pi.console.parts.Type;
import jorgex.pi.lifecycle.Ownership;
import jorgex.pi.lifecycle.Receipt;

/** Every managed field and file, the receipts and the paths that are never touched, beside the chosen one's detail. */
public final class OwnershipPage extends FramedPage {
    private final OwnershipModel model;
    private final SubjectDetail detail;
    private final Label tally = Type.MUTED.of("");
    private final ListDetail<Subject> subjects;

    public OwnershipPage(Host host) {
        Layout.dressed(frame, OwnershipPage.class, "ownership.css");
        model = new OwnershipModel(host.workspace());
        detail = new SubjectDetail(host.workspace().home(), this::showFault, host::reviewSync);
        Node header = new VBox(4, Type.DISPLAY.of("Ownership"), tally);
        subjects = new ListDetail<>("Settings, files and receipts", header, model.selection(), this::row);
        subjects.detailChosenWith(detail::of);
        model.report()
                .subscribe(
                        load -> showLoad(load, "Seeing who owns what", "Ownership could not be read", this::content));
    }

    @Override
    public void refresh() {
        model.refresh();
    }

    private Node content(Report report) {
        tally.setText(report.tally());
        return subjects;
    }

    private void showFault(Path file) {
        model.selection().choose(Subject.keyOf(file));
        subjects.revealChosen();
    }

    private ListDetail.Row row(Subject subject) {
        Label gist = switch (subject) {
            case Subject.Managed managed -> gistOf(managed.row());
            case Subject.OurReceipt ours -> gistOf(ours.receipt());
            case Subject.Broken broken -> gistOf(broken.flaw());
            case Subject.NeverTouched never ->
                Type.MUTED.line(Count.of(never.paths().size(), "path"));
        };
        String title = detail.titleOf(subject);
        Status status = Statuses.of(subject);
        VBox words = Layout.filling(Layout.styled(new VBox(1, Type.STRONG.of(title), gist), "words"));
        return new ListDetail.Row(
                Layout.row(8, words, status.badge()), title + ", " + status.word() + ", " + gist.getText());
    }

    private static Label gistOf(Ownership.Row row) {
        if (row.isWholeFile()) {
            return Type.CODE.line(String.valueOf(row.file().getFileName()));
        }
        return CurrentValue.of(row);
    }

    private static Label gistOf(Receipt receipt) {
        if (receipt.flaw() != null) {
            return gistOf(receipt.flaw());
        }
        return Type.MUTED.line(
                receipt.claims().isEmpty()
                        ? "No claims"
                        : Count.of(receipt.claims().size(), "claim"));
    }

    private static Label gistOf(Flaw flaw) {
        return Type.MUTED.line(flaw.position() == null ? "Cannot be read" : "At " + flaw.position());
    }
}
