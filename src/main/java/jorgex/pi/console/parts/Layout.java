package jorgex.pi.console.parts;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import jorgex.pi.agent.Product;

/** Shorthand for the few arrangements that every view uses. */
public final class Layout {
    private static final PseudoClass FIRST = PseudoClass.getPseudoClass("first");

    private Layout() {}

    public static <N extends Node> N styled(N node, String... styleClasses) {
        node.getStyleClass().addAll(styleClasses);
        return node;
    }

    /** Attaches a stylesheet that lies beside a class, so that only those who open the view pay for it. */
    public static <P extends Parent> P dressed(P view, Class<?> owner, String stylesheet) {
        view.getStylesheets()
                .add(Objects.requireNonNull(owner.getResource(stylesheet), stylesheet)
                        .toExternalForm());
        return view;
    }

    /** Side by side, centred on one line. */
    public static HBox row(double gap, Node... nodes) {
        HBox row = new HBox(gap, nodes);
        row.setAlignment(Pos.CENTER_LEFT);
        row.setFillHeight(false);
        return row;
    }

    /** Takes the width that its neighbours in a row leave. They should be {@link #rigid}. */
    public static <R extends Region> R filling(R region) {
        HBox.setHgrow(region, Priority.ALWAYS);
        region.setMinWidth(0);
        region.setMaxWidth(Double.MAX_VALUE);
        return region;
    }

    /** Keeps its natural width when room is short. */
    public static <R extends Region> R rigid(R region) {
        region.setMinWidth(Region.USE_PREF_SIZE);
        return region;
    }

    /** A list with a hairline between its rows. */
    public static VBox rows(List<? extends Node> rows) {
        VBox list = styled(new VBox(), "rows");
        rows.forEach(row -> list.getChildren().add(styled(row, "row")));
        if (!rows.isEmpty()) {
            rows.getFirst().pseudoClassStateChanged(FIRST, true);
        }
        return list;
    }

    /** The first of many and a line that counts the rest, naming the command that lists them unless that is empty. */
    public static <T> List<Node> firstOf(List<T> all, int most, Function<T, Node> view, String command) {
        List<Node> nodes = new ArrayList<>(all.stream().limit(most).map(view).toList());
        if (all.size() > most) {
            String lister = command.isEmpty() ? "" : ", which " + Product.NAME + " " + command + " lists";
            nodes.add(Type.MUTED.of("and " + (all.size() - most) + " more" + lister));
        }
        return nodes;
    }

    /** Takes the height that its neighbours in a column leave. */
    public static <N extends Node> N tall(N node) {
        VBox.setVgrow(node, Priority.ALWAYS);
        return node;
    }

    /** A narrow column in the middle of a page that has little to say. */
    public static VBox centred(Node... content) {
        return tall(styled(new VBox(content), "centred"));
    }

    public static VBox section(String caption, Node... content) {
        VBox section = new VBox(8, Type.CAPTION.of(caption));
        section.getChildren().addAll(content);
        return section;
    }
}
