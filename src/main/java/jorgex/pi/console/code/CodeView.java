package jorgex.pi.console.code;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.geometry.Orientation;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.TraversalDirection;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane.ScrollBarPolicy;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import javafx.scene.text.TextBoundsType;
import javafx.scene.text.TextFlow;
import jorgex.pi.change.Diff;
import jorgex.pi.change.Excerpt;
import jorgex.pi.console.look.Tone;
import jorgex.pi.console.parts.Buttons;
import jorgex.pi.console.parts.Layout;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.Caret.CaretVisibility;
import org.fxmisc.richtext.StyleClassedTextArea;

/**
 * Highlighted, selectable, read-only JSON. It takes only text that is already masked, so no copy can hold a secret.
 * It asks for the height of its lines, up to a limit. In less it scrolls, and builds only those in view.
 */
public final class CodeView extends Region {
    private static final int MOST_ROWS = 24;
    /** What a view asks for if it also takes the height that its page leaves. */
    private static final int ROWS_WHEN_TALL = 7;

    private static final int ROWS_ABOVE_A_MARK = 3;
    private static final int MOST_SPOKEN_LINES = 200;

    /** As in code.css. */
    private static final double SIDE_PADDING = 12 + 8 + 4;

    private static final double LINE_PADDING = 2;

    private final List<CodeLine> lines;
    private final int mostRows;
    private final StyleClassedTextArea area = new StyleClassedTextArea(false);
    private final VirtualizedScrollPane<StyleClassedTextArea> scroller =
            new VirtualizedScrollPane<>(area, ScrollBarPolicy.NEVER, ScrollBarPolicy.NEVER);
    private final Text sample = new Text();
    private final TextFlow ruler = new TextFlow(sample);

    private CodeView(String name, List<CodeLine> lines, int mostRows) {
        this.lines = lines;
        this.mostRows = mostRows;
        Layout.dressed(this, CodeView.class, "code.css").getStyleClass().add("code-view");
        sample.setFont(Font.font("Iosevka", 14));
        sample.setBoundsType(TextBoundsType.LOGICAL_VERTICAL_CENTER);
        ruler.setTabSize(4);
        area.setUndoManager(null);
        area.setEditable(false);
        area.setWrapText(true);
        area.replace(0, 0, Highlighter.document(lines));
        area.moveTo(0);
        area.setParagraphGraphicFactory(this::gutter);
        area.showCaretProperty()
                .bind(area.focusVisibleProperty().map(typing -> typing ? CaretVisibility.ON : CaretVisibility.OFF));
        area.setAccessibleRole(AccessibleRole.TEXT);
        area.setAccessibleText(name);
        area.setAccessibleHelp(lines.stream()
                .limit(MOST_SPOKEN_LINES)
                .map(line -> line.gutter() + line.text())
                .collect(Collectors.joining("\n")));
        area.addEventFilter(KeyEvent.KEY_PRESSED, this::letTabLeave);
        addEventFilter(ScrollEvent.SCROLL, this::passOnAtTheEdge);
        area.setContextMenu(menu());
        getChildren().add(scroller);
    }

    public static Region of(String name, Diff diff) {
        return new CodeView(name, CodeLine.of(diff), MOST_ROWS);
    }

    /** For a place that gives it the height that is left. */
    public static Region tall(String name, Diff diff) {
        return new CodeView(name, CodeLine.of(diff), MOST_ROWS / 2);
    }

    /** The excerpt's mark is drawn in the given tone, and is in view at first. */
    public static Region of(String name, Excerpt excerpt, Tone ofMark) {
        List<CodeLine> lines = CodeLine.of(excerpt, ofMark);
        CodeView view = new CodeView(name, lines, ROWS_WHEN_TALL);
        IntStream.range(0, lines.size())
                .filter(row -> lines.get(row).isMarked())
                .findAny()
                .ifPresent(row -> {
                    view.area.moveTo(row, 0);
                    view.area.showParagraphAtTop(Math.max(0, row - ROWS_ABOVE_A_MARK));
                });
        return Layout.tall(view);
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computeMinWidth(double height) {
        return 0;
    }

    @Override
    protected double computePrefWidth(double height) {
        return 320;
    }

    @Override
    protected double computeMinHeight(double width) {
        return computePrefHeight(width);
    }

    @Override
    protected double computePrefHeight(double width) {
        double tallest = mostRows * heightOf("", 0);
        return snappedTopInset() + Math.min(heightOfLines(width, tallest), tallest) + snappedBottomInset();
    }

    @Override
    protected void layoutChildren() {
        double height = getHeight() - snappedTopInset() - snappedBottomInset();
        boolean scrolls = heightOfLines(getWidth(), height) > height;
        scroller.setVbarPolicy(scrolls ? ScrollBarPolicy.ALWAYS : ScrollBarPolicy.NEVER);
        scroller.resizeRelocate(0, snappedTopInset(), getWidth(), height);
    }

    /** RichTextFX knows its height only after a layout, and a pulse late. This stops counting past the limit. */
    private double heightOfLines(double width, double limit) {
        double height = 0;
        for (int index = 0; index < lines.size() && height <= limit; index++) {
            CodeLine line = lines.get(index);
            sample.setText(line.margin());
            double room = width - snapSizeX(ruler.prefWidth(-1)) - SIDE_PADDING;
            height += heightOf(line.text().substring(line.indent()), room);
        }
        return height;
    }

    /** A line does not wrap where there is no room at all, as before the first layout. */
    private double heightOf(String line, double room) {
        sample.setText(line);
        return ruler.prefHeight(room > 0 ? room : -1) + LINE_PADDING;
    }

    private Node gutter(int row) {
        CodeLine line = lines.get(row);
        StackPane gutter = Layout.styled(new StackPane(Layout.styled(new Text(line.margin()), "text")), "gutter");
        gutter.getStyleClass().addAll(Highlighter.groundOf(line));
        return gutter;
    }

    /** RichTextFX swallows Tab even when it is read-only. */
    private void letTabLeave(KeyEvent key) {
        if (key.getCode() == KeyCode.TAB) {
            area.requestFocusTraversal(key.isShiftDown() ? TraversalDirection.PREVIOUS : TraversalDirection.NEXT);
            key.consume();
        }
    }

    /** It swallows the wheel too, which would stop the page under the pointer. */
    private void passOnAtTheEdge(ScrollEvent wheel) {
        double top = area.getEstimatedScrollY();
        double hidden = area.totalHeightEstimateProperty().getOrElse(0.0) - area.getHeight();
        if (wheel.getDeltaY() > 0 ? top < 1 : top > hidden - 1) {
            wheel.consume();
            getParent().fireEvent(wheel.copyFor(getParent(), getParent()));
        }
    }

    private ContextMenu menu() {
        MenuItem selection = new MenuItem("Copy the selection");
        selection.setOnAction(_ -> area.copy());
        MenuItem all = new MenuItem("Copy all lines");
        all.setOnAction(_ -> Buttons.copy(area.getText()));
        ContextMenu menu = new ContextMenu(selection, all);
        menu.setOnShowing(_ -> selection.setDisable(area.getSelectedText().isEmpty()));
        return menu;
    }
}
