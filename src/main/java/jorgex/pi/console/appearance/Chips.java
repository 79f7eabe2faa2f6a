package jorgex.pi.console.appearance;

import java.util.List;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.layout.Background;
import javafx.scene.layout.BackgroundFill;
import javafx.scene.layout.CornerRadii;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.theme.Token;

/** Small samples of a theme's colours. */
final class Chips {
    private record Stroke(Token token, int length) {}

    private static final List<List<Stroke>> THUMBNAIL = List.of(
            List.of(new Stroke(Token.ACCENT, 18), new Stroke(Token.BORDER, 12)),
            List.of(new Stroke(Token.SYNTAX_KEYWORD, 8), new Stroke(Token.TEXT, 14), new Stroke(Token.MUTED, 6)),
            List.of(new Stroke(Token.SUCCESS, 10), new Stroke(Token.WARNING, 6), new Stroke(Token.ERROR, 6)));

    private Chips() {}

    static Region of(Color colour) {
        return chip(colour, "dot");
    }

    /** For a place beside a check box, which a square would be taken for. */
    static Node round(Color colour) {
        return Layout.styled(new Circle(7, colour), "round-chip");
    }

    static Region letters(Color ink, Color ground) {
        Text letters = new Text("Aa");
        letters.setFill(ink);
        return chip(ground, "letters", letters);
    }

    /** Three lines of a tiny terminal. */
    static Region thumbnail(Specimen specimen) {
        VBox lines = Layout.styled(new VBox(), "lines");
        for (List<Stroke> line : THUMBNAIL) {
            Node[] strokes = line.stream()
                    .map(stroke -> rounded(new Rectangle(stroke.length(), 4, specimen.colour(stroke.token()))))
                    .toArray(Node[]::new);
            lines.getChildren().add(Layout.row(2, strokes));
        }
        return chip(specimen.ground(null), "thumbnail", lines);
    }

    private static Rectangle rounded(Rectangle stroke) {
        stroke.setArcWidth(3);
        stroke.setArcHeight(3);
        return stroke;
    }

    private static Region chip(Color ground, String kind, Node... content) {
        StackPane chip = Layout.styled(new StackPane(content), "chip", kind);
        chip.setBackground(new Background(new BackgroundFill(ground, new CornerRadii(5), Insets.EMPTY)));
        chip.setMinSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        chip.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        return chip;
    }
}
