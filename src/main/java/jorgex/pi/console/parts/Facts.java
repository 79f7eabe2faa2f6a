package jorgex.pi.console.parts;

import java.util.Map;
import javafx.geometry.VPos;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;

/** Names beside their values. */
public final class Facts {
    private Facts() {}

    public static GridPane of(Map<String, String> facts) {
        GridPane grid = new GridPane(24, 8);
        facts.forEach((name, value) -> {
            Label label = Layout.rigid(Type.MUTED.line(name));
            GridPane.setValignment(label, VPos.TOP);
            grid.addRow(grid.getRowCount(), label, Type.CODE.of(value));
        });
        return grid;
    }
}
