package jorgex.pi.console.sync;

import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.parts.Type;
import jorgex.pi.console.sync.SyncModel.Step;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Shows how far along the four steps the user is. */
final class StepBar {
    private static final PseudoClass PASSED = PseudoClass.getPseudoClass("passed");
    private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");

    private StepBar() {}

    static Node of(ObservableValue<Step> current) {
        HBox bar = Layout.styled(Layout.row(12), "steps");
        for (Step step : Step.values()) {
            if (!bar.getChildren().isEmpty()) {
                bar.getChildren().add(Layout.styled(new Region(), "rule"));
            }
            bar.getChildren().add(label(step, (bar.getChildren().size() / 2) + 1, current));
        }
        return Layout.styled(new StackPane(bar), "step-bar");
    }

    private static Label label(Step step, int position, ObservableValue<Step> current) {
        Label label = Layout.styled(Type.CAPTION.line(titleOf(step)), "step");
        Label number = Layout.styled(new Label(), "number");
        label.setGraphic(number);
        current.subscribe(at -> {
            boolean passed = step.compareTo(at) < 0;
            number.setText(passed ? "" : String.valueOf(position));
            number.setGraphic(passed ? new FontIcon(Feather.CHECK) : null);
            label.pseudoClassStateChanged(PASSED, passed);
            label.pseudoClassStateChanged(CURRENT, step == at);
            label.setAccessibleText(titleOf(step) + (step == at ? ", the current step" : ""));
        });
        return label;
    }

    private static String titleOf(Step step) {
        return switch (step) {
            case CHOOSE -> "Choose";
            case REVIEW -> "Review";
            case APPLY -> "Apply";
            case DONE -> "Done";
        };
    }
}
