package jorgex.pi.console.review;

import java.util.function.BiFunction;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import jorgex.pi.change.Diff;
import jorgex.pi.console.code.CodeView;
import jorgex.pi.console.code.FileName;
import jorgex.pi.console.look.Tone;
import jorgex.pi.console.parts.Disclosure;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.parts.Type;

/** One file's diff under its name. A long one starts closed. */
public final class DiffView {
    private static final int LONGEST_OPEN = 40;
    private static final int LONGEST_TALL = 300;

    private DiffView() {}

    public static Node of(Diffs.FileDiff file, boolean openIfShort) {
        return panel(file, CodeView::of, openIfShort && file.length() <= LONGEST_OPEN);
    }

    /** Open, in the height that its column leaves. */
    public static Node tall(Diffs.FileDiff file) {
        return Layout.tall(panel(file, CodeView::tall, file.length() <= LONGEST_TALL));
    }

    private static Node panel(Diffs.FileDiff file, BiFunction<String, Diff, Node> view, boolean open) {
        Supplier<Node> body = () -> file.length() == 0
                ? Layout.styled(new StackPane(Type.MUTED.of("No line that can be shown differs.")), "card-body")
                : view.apply("Diff of " + file.name(), file.diff());

        Disclosure panel = new Disclosure("the diff of " + file.name(), body, FileName.of(file.name()), tally(file));
        panel.setOpen(open);
        return panel;
    }

    private static Node tally(Diffs.FileDiff file) {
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
