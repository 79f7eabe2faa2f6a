package jorgex.pi.console.work;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import jorgex.pi.activity.work.Board;
import jorgex.pi.activity.work.Board.Proof;
import jorgex.pi.console.look.Tone;
import jorgex.pi.console.page.FramedPage;
import jorgex.pi.console.page.Host;
import jorgex.pi.console.parts.Buttons;
import jorgex.pi.console.parts.Count;
import jorgex.pi.console.parts.Facts;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.parts.ListDetail;
import jorgex.pi.console.parts.Marks;
import jorgex.pi.console.parts.Placeholders;
import jorgex.pi.console.parts.Type;
import jorgex.pi.console.review.SweepDialog;
import jorgex.pi.console.work.WorkModel.Shown;
import org.kordamp.ikonli.feather.Feather;

/** The project's boards, beside the chosen one's items. A claim never looks like evidence. */
public final class WorkPage extends FramedPage {
    private static final int MOST_ROWS = 60;

    private final Host host;
    private final WorkModel model;
    private final ListDetail<Shown> list;

    public WorkPage(Host host) {
        this.host = host;
        model = new WorkModel(host.workspace());
        list = new ListDetail<>(
                "Boards",
                Layout.row(8, Layout.filling(Type.DISPLAY.of("Work")), tidy()),
                model.selection,
                WorkPage::row);
        list.detailChosenWith(shown -> contentOf(shown.board()));
        model.boards()
                .subscribe(load -> showLoad(
                        load,
                        "Reading the plans",
                        "The work could not be read",
                        all -> all.isEmpty() ? empty() : list));
    }

    @Override
    public void refresh() {
        model.refresh();
    }

    @Override
    public void prepare() {
        // It reads transcripts, and may run Git.
    }

    private Button tidy() {
        return Buttons.plain("Tidy up…", Feather.TRASH, () -> SweepDialog.tidy(host));
    }

    private Node empty() {
        return Placeholders.message(
                Tone.NEUTRAL,
                Feather.CHECK_SQUARE,
                "No work in this project",
                "Plans in work/, goals, UES runs and quality receipts appear here. Choose another project in the bar above.");
    }

    private Node[] contentOf(Board board) {
        HBox title = Layout.row(12, Layout.filling(Type.DISPLAY.of(board.title())));
        if (!board.status().isEmpty()) {
            title.getChildren().add(Marks.badge(Tone.NEUTRAL, Feather.FLAG, board.status()));
        }
        List<Node> content = new ArrayList<>(List.of(new VBox(
                4, title, Type.CODE.line(host.workspace().home().environment().abbreviate(board.file())))));
        if (!board.gaps().isEmpty()) {
            content.add(Marks.notice(
                    Tone.WARNING, bounded(board.gaps(), Type.BODY::of).toArray(Node[]::new)));
        }
        board.items().stream()
                .collect(Collectors.groupingBy(Board.Item::group, LinkedHashMap::new, Collectors.toList()))
                .forEach((group, items) -> content.add(Layout.section(
                        group, Layout.styled(Layout.rows(bounded(items, WorkPage::row)), "panel"))));
        if (!board.facts().isEmpty()) {
            content.add(Facts.panel(board.facts()));
        }
        return content.toArray(Node[]::new);
    }

    private static <T> List<Node> bounded(List<T> all, Function<T, Node> view) {
        return Layout.firstOf(all, MOST_ROWS, view, "work");
    }

    private static Node row(Board.Item item) {
        VBox words = Layout.filling(new VBox(2, Type.PLAIN.of(item.title())));
        if (!item.detail().isEmpty()) {
            words.getChildren().add(Type.MUTED.of(item.detail()));
        }
        return Layout.row(12, words, badgeOf(item.proof()));
    }

    private static ListDetail.Row row(Shown shown) {
        Board board = shown.board();
        Label title = Type.STRONG.line(board.title());
        Label tally = Type.MUTED.line(board.count(Proof.EVIDENCED) + " evidenced, " + board.count(Proof.CLAIMED)
                + " claimed, of " + board.items().size());
        Stream.of(title, tally).forEach(label -> label.setTextOverrun(OverrunStyle.ELLIPSIS));
        HBox row = Layout.row(8, Layout.filling(new VBox(1, title, tally)));
        if (!board.gaps().isEmpty()) {
            row.getChildren()
                    .add(Marks.badge(
                            Tone.WARNING,
                            Tone.WARNING.icon(),
                            Count.of(board.gaps().size(), "gap")));
        }
        return new ListDetail.Row(row, board.title() + ", " + board.tally());
    }

    private static Label badgeOf(Proof proof) {
        return switch (proof) {
            case EVIDENCED -> Marks.badge(Tone.SUCCESS, Feather.CHECK_CIRCLE, proof.word());
            case CLAIMED -> Marks.badge(Tone.WARNING, Feather.HELP_CIRCLE, proof.word());
            case FAILED -> Marks.badge(Tone.DANGER, Tone.DANGER.icon(), proof.word());
            case UNDER_WAY -> Marks.badge(Tone.ACCENT, Feather.PLAY_CIRCLE, proof.word());
            case OPEN -> Marks.badge(Tone.NEUTRAL, Feather.CIRCLE, proof.word());
            case DROPPED -> Marks.badge(Tone.NEUTRAL, Feather.SLASH, proof.word());
        };
    }
}
