package jorgex.pi.console.review;

import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import jorgex.pi.change.Diff;
import jorgex.pi.console.code.CodeView;
import jorgex.pi.console.look.Tone;
import jorgex.pi.console.parts.Disclosure;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.parts.Type;

/** One file's diff under its name. A long one starts closed. */
public final class DiffView {
    private static final int LONGEST_OPEN = 40;

    private DiffView() {}

    public static Node of(Review.FileDiff file, boolean openIfShort) {
        int length = file.diff().hunks().stream()
                .mapToInt(hunk -> hunk.lines().size())
                .sum();
        String title = "the diff of " + file.name();
        Supplier<Node> body = () -> length == 0
                ? Layout.styled(new StackPane(Type.MUTED.of("No line that can be shown differs.")), "card-body")
                : CodeView.of("Diff of " + file.name(), file.diff());
        Label name = Layout.filling(Layout.styled(Type.CODE.line(file.name()), "file-name"));
        Disclosure panel = new Disclosure(title, body, name, tally(file));
        panel.setOpen(openIfShort && length <= LONGEST_OPEN);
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
}
