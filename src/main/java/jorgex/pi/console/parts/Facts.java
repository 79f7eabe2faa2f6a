package jorgex.pi.console.parts;

import java.util.Map;
import javafx.geometry.VPos;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;

/** Names beside their values. */
public final class Facts {
    private Facts() {}

    public static GridPane panel(Map<String, String> facts) {
        return Layout.styled(of(facts), "panel", "card-body");
    }

    public static GridPane of(Map<String, String> facts) {
        GridPane grid = new GridPane(16, 8);
        facts.forEach((name, value) -> {
            Label label = Layout.rigid(Type.MUTED.line(name));
            GridPane.setValignment(label, VPos.TOP);
            // The two fonts have their baselines a pixel apart.
            label.setTranslateY(1);
            grid.addRow(grid.getRowCount(), label, Type.CODE.of(value));
        });
        return grid;
    }
}
