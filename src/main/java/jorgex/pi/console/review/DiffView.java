package jorgex.pi.console.review;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import jorgex.pi.change.Diff;
import jorgex.pi.console.look.Tone;
import jorgex.pi.console.parts.Buttons;
import jorgex.pi.console.parts.Count;
import jorgex.pi.console.parts.Disclosure;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.parts.Type;
import org.kordamp.ikonli.feather.Feather;

/** One file's diff under its name. A long one starts closed, and is built a portion at a time. */
final class DiffView {
    private static final int LONGEST_OPEN = 40;
    private static final int PORTION = 200;

    private DiffView() {}

    static Node of(Review.FileDiff file, boolean openIfShort) {
        List<Supplier<Node>> rows = new ArrayList<>();
        for (Diff.Hunk hunk : file.diff().hunks()) {
            if (!rows.isEmpty()) {
                rows.add(() -> row("", "", "", "…"));
            }
            hunk.lines().forEach(line -> rows.add(() -> row(line)));
        }
        Label name = Layout.filling(Layout.styled(Type.CODE.line(file.name()), "file-name"));
        Disclosure panel = new Disclosure("the diff of " + file.name(), () -> body(rows), name, tally(file));
        panel.setOpen(openIfShort && rows.size() <= LONGEST_OPEN);
        return panel;
    }

    private static Node tally(Review.FileDiff file) {
        HBox tally = Layout.rigid(Layout.row(8));
        if (file.isNew() || file.isDeleted()) {
            tally.getChildren().add(Type.CAPTION.line(file.isNew() ? "New file" : "Deleted"));
        }
        long added = file.diff().count(Diff.Kind.ADDED);
        long removed = file.diff().count(Diff.Kind.REMOVED);
        if (added > 0) {
            tally.getChildren().add(Tone.SUCCESS.tint(Layout.styled(Type.CAPTION.line("+" + added), "toned")));
        }
        if (removed > 0) {
            tally.getChildren().add(Tone.DANGER.tint(Layout.styled(Type.CAPTION.line("−" + removed), "toned")));
        }
        return tally;
    }

    private static Node body(List<Supplier<Node>> rows) {
        VBox body = Layout.styled(new VBox(), "diff");
        if (rows.isEmpty()) {
            body.getChildren().add(Layout.styled(Type.MUTED.of("No line that can be shown differs."), "more"));
        }
        append(body, rows);
        return body;
    }

    private static void append(VBox body, List<Supplier<Node>> rows) {
        rows.stream().limit(PORTION).forEach(row -> body.getChildren().add(row.get()));
        if (rows.size() > PORTION) {
            List<Supplier<Node>> rest = rows.subList(PORTION, rows.size());
            String action = "Show " + Count.of(Math.min(PORTION, rest.size()), "more line");
            Button more = Buttons.plain(action, Feather.CHEVRONS_DOWN, () -> {
                body.getChildren().removeLast();
                append(body, rest);
            });
            body.getChildren().add(Layout.styled(new HBox(more), "more"));
        }
    }

    private static Node row(Diff.Line line) {
        String before = line.numberBefore() == 0 ? "" : String.valueOf(line.numberBefore());
        String after = line.numberAfter() == 0 ? "" : String.valueOf(line.numberAfter());
        return switch (line.kind()) {
            case KEPT -> row(before, after, "", line.text());
            case ADDED -> Tone.SUCCESS.tint(row(before, after, "+", line.text()));
            case REMOVED -> Tone.DANGER.tint(row(before, after, "−", line.text()));
        };
    }

    private static Node row(String before, String after, String sign, String text) {
        return Layout.styled(
                new HBox(
                        Layout.styled(Type.CODE.line(before), "gutter"),
                        Layout.styled(Type.CODE.line(after), "gutter"),
                        Layout.styled(Type.CODE.line(sign), "sign"),
                        Layout.styled(Layout.filling(Type.CODE.of(text)), "content")),
                "diff-line");
    }
}
