package jorgex.pi.console;

import java.util.List;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import jorgex.pi.console.parts.Count;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.parts.Marks;
import jorgex.pi.console.parts.Overlay;
import jorgex.pi.console.parts.Type;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Finds a command by typing, and runs it. */
final class CommandPalette {
    /** As many as fit in the smallest window. */
    private static final int ROWS = 10;

    private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");

    private final Overlay overlay;
    private final TextField query = new TextField();
    private final VBox list = Layout.styled(new VBox(), "results");
    private final Label extent = Type.CAPTION.line("");
    private List<Command> matches = List.of();
    private int top;
    private int current;

    private CommandPalette(Overlay overlay, List<Command> commands) {
        this.overlay = overlay;
        query.setPromptText("Go to a page, or run a command");
        query.setAccessibleText("Search the commands");
        query.addEventFilter(KeyEvent.KEY_PRESSED, this::steer);
        query.textProperty().subscribe(text -> {
            matches = Command.matching(text, commands);
            extent.setText(Count.of(matches.size(), "command"));
            scrollTo(0);
            select(0);
        });
        list.setOnScroll(wheel -> {
            scrollTo(top - (int) Math.signum(wheel.getDeltaY()));
            select(Math.clamp(current, top, top + ROWS - 1));
        });
    }

    static void open(Overlay overlay, List<Command> commands) {
        CommandPalette palette = new CommandPalette(overlay, commands);
        overlay.showSmall("Commands", palette.view(), Pos.TOP_CENTER);
        palette.query.requestFocus();
    }

    private Node view() {
        Node search = Layout.styled(Layout.row(10, new FontIcon(Feather.SEARCH), Layout.filling(query)), "search");
        Node hints = Layout.row(
                16, Layout.filling(extent), hint("↑ ↓", "Choose"), hint("Enter", "Run"), hint("Esc", "Close"));
        return Layout.dressed(
                Layout.styled(new VBox(search, list, Layout.styled(hints, "hints")), "command-palette"),
                CommandPalette.class,
                "dialogs.css");
    }

    private static Node hint(String keys, String effect) {
        return Layout.row(6, Marks.keys(keys), Type.CAPTION.line(effect));
    }

    private void steer(KeyEvent key) {
        switch (key.getCode()) {
            case UP -> select(current == 0 ? matches.size() - 1 : current - 1);
            case DOWN -> select(current == matches.size() - 1 ? 0 : current + 1);
            case ENTER -> run(current);
            case ESCAPE -> overlay.close();
            default -> {
                return;
            }
        }
        key.consume();
    }

    private void select(int index) {
        if (matches.isEmpty()) {
            return;
        }
        current = index;
        if (current < top || current >= top + ROWS) {
            scrollTo(current < top ? current : current - ROWS + 1);
        }
        for (int row = 0; row < list.getChildren().size(); row++) {
            list.getChildren().get(row).pseudoClassStateChanged(CURRENT, top + row == current);
        }
        query.setAccessibleHelp("Enter runs: " + matches.get(current).title());
    }

    private void scrollTo(int first) {
        top = Math.clamp(first, 0, Math.max(0, matches.size() - ROWS));
        list.getChildren().clear();
        for (int index = top; index < Math.min(matches.size(), top + ROWS); index++) {
            list.getChildren().add(row(index));
        }
        if (matches.isEmpty()) {
            list.getChildren().add(Layout.styled(Type.MUTED.line("No command has these words."), "result"));
        }
    }

    private Node row(int index) {
        Command command = matches.get(index);
        Label title = Layout.filling(Type.STRONG.line(command.title()));
        title.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        HBox row = Layout.styled(Layout.row(10, new FontIcon(command.icon()), title), "result");
        if (command.hasKeys()) {
            row.getChildren().add(Marks.keys(command.keys().getDisplayText()));
        }
        row.setAccessibleRole(AccessibleRole.LIST_ITEM);
        row.setAccessibleText(command.title());
        row.setOnMouseMoved(_ -> select(index));
        row.setOnMouseClicked(_ -> run(index));
        return row;
    }

    private void run(int index) {
        if (!matches.isEmpty()) {
            overlay.close();
            matches.get(index).action().run();
        }
    }
}
