package jorgex.pi.console.history;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import jorgex.pi.agent.PiHome;
import jorgex.pi.change.History;
import jorgex.pi.console.code.FilePanel;
import jorgex.pi.console.look.Tone;
import jorgex.pi.console.parts.Buttons;
import jorgex.pi.console.parts.Disclosure;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.parts.Marks;
import jorgex.pi.console.parts.Placeholders;
import jorgex.pi.console.parts.Type;
import jorgex.pi.console.review.DiffView;
import jorgex.pi.console.review.Diffs;
import jorgex.pi.console.review.PlanSections;
import jorgex.pi.console.review.Recap;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Draws a {@link Detail}. */
record DetailView(PiHome home, Consumer<Moment.Change> onUndo, IntConsumer onShowChange) {
    Node[] of(Detail detail) {
        List<Node> parts = switch (detail) {
            case Detail.OfChange change -> change(change);
            case Detail.OfDamage damage -> damage(damage);
            case Detail.OfBackup backup -> backup(backup);
            case Detail.OfUnreadable(Moment.Unreadable moment) ->
                List.of(Placeholders.failure("This list could not be read", moment.problem()));
        };
        return parts.toArray(Node[]::new);
    }

    private List<Node> change(Detail.OfChange detail) {
        Moment.Change change = detail.moment();
        VBox files = Layout.tall(Layout.section("File by file"));
        List<Diffs.FileDiff> shown = detail.diffs().files().isEmpty()
                ? detail.diffs().records()
                : detail.diffs().files();
        Optional<Diffs.FileDiff> longest = shown.stream().max(Comparator.comparingInt(Diffs.FileDiff::length));
        for (Diffs.FileDiff file : shown) {
            files.getChildren().add(longest.equals(Optional.of(file)) ? DiffView.tall(file) : DiffView.of(file, true));
        }
        if (!detail.diffs().files().isEmpty() && !detail.diffs().records().isEmpty()) {
            Supplier<Node> records = () -> Layout.styled(
                    new VBox(detail.diffs().records().stream()
                            .map(file -> DiffView.of(file, false))
                            .toArray(Node[]::new)),
                    "card-body");
            files.getChildren()
                    .add(new Disclosure(
                            "our records",
                            records,
                            Type.STRONG.of("Our records"),
                            Type.MUTED.line("Receipts and backups")));
        }
        if (detail.partial()) {
            files.getChildren()
                    .add(Type.CAPTION.of("Your files may hold keys, so the history keeps only our edits to them."));
        }
        Node undo = Buttons.plain("Undo this change…", Feather.CORNER_UP_LEFT, () -> onUndo.accept(change));
        String caption = "Change " + change.entry().id() + " · " + change.group() + ", " + change.time();
        VBox top = new VBox(12, heading(change.title(), caption, undo));
        if (change.entry().undoes() > 0) {
            top.getChildren()
                    .add(kin(
                            Tone.NEUTRAL,
                            "Took back " + change.takenBack(),
                            change.undid() == null ? 0 : change.entry().undoes()));
        }
        if (change.undoneBy() > 0) {
            top.getChildren().add(kin(Tone.WARNING, "Undone by change " + change.undoneBy(), change.undoneBy()));
        }
        return List.of(
                top, Layout.section("What changed", PlanSections.sentences(Recap.sentences(change.entry()))), files);
    }

    /** Leads from a change to its undo, or back. The id is 0 if there is no entry to show. */
    private Node kin(Tone tone, String words, int historyId) {
        Button show = Buttons.plain("Show it", () -> onShowChange.accept(historyId));
        show.setAccessibleText("Show change " + historyId);
        show.setVisible(historyId > 0);
        HBox line = Layout.row(
                10,
                new FontIcon(Feather.CORNER_UP_LEFT),
                Layout.filling(Type.PLAIN.of(words)),
                Layout.styled(show, "quiet", "link"));
        return tone.tint(Layout.styled(line, "notice", "kin"));
    }

    private List<Node> damage(Detail.OfDamage detail) {
        History.Damage damage = detail.moment().damage();
        String fault = detail.flaw() == null
                ? "It is damaged, or was written by a later version."
                : FilePanel.sentence(detail.flaw(), home);
        String remedy =
                detail.flaw() == null ? damage.problem().remedy() : "Move the file away to take it off the timeline.";
        Node cause = Marks.notice(Tone.DANGER, Type.STRONG.of(fault), Type.BODY.of(remedy));
        return List.of(
                heading(
                        "Damaged entry",
                        "Change " + damage.id()
                                + " cannot be shown or undone. Your settings and the other entries are not affected."),
                Layout.tall(new VBox(16, cause, FilePanel.of(damage.path(), home, detail.text(), Tone.DANGER))));
    }

    private List<Node> backup(Detail.OfBackup detail) {
        Moment.Backup backup = detail.moment();
        String when = backup.group() + ", " + backup.time();
        int madeBy = backup.madeBy();
        Node heading = madeBy == 0
                ? heading("Policy backup", when)
                : heading(
                        "Policy backup",
                        when,
                        Buttons.plain("Show change " + madeBy, Feather.ARROW_RIGHT, () -> onShowChange.accept(madeBy)));
        String advice = detail.isInForce()
                ? "This is the same as the policy that Pi has now."
                : "To use this policy again, copy the file over " + home.nameOf(home.policy()) + ". It is then yours.";
        Node note = detail.flaw() == null
                ? Marks.notice(Tone.ACCENT, Type.BODY.of(advice))
                : FilePanel.notice(detail.flaw(), home);
        return List.of(
                heading,
                Layout.tall(
                        new VBox(16, note, FilePanel.of(backup.backup().path(), home, detail.text(), Tone.DANGER))));
    }

    private static Node heading(String title, String caption, Node... actions) {
        HBox heading = Layout.row(16, Layout.filling(Type.DISPLAY.of(title)));
        heading.getChildren().addAll(actions);
        return new VBox(4, heading, Type.MUTED.of(caption));
    }
}
