package jorgex.pi.console.parts;

import java.util.List;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.StringProperty;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The fields and tabs that pages share. Their page must be {@link #dressed}. */
public final class Inputs {
    private Inputs() {}

    public static <P extends Parent> P dressed(P page) {
        return Layout.dressed(page, Inputs.class, "inputs.css");
    }

    /** Down and Enter lead on to the results, and Escape clears it. */
    public static Node search(String prompt, StringProperty query, Runnable toResults) {
        TextField field = new TextField();
        field.setPromptText(prompt);
        field.setAccessibleText(prompt);
        field.textProperty().bindBidirectional(query);
        field.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.DOWN || key.getCode() == KeyCode.ENTER) {
                toResults.run();
            } else if (key.getCode() == KeyCode.ESCAPE) {
                field.clear();
            }
        });
        FontIcon glass = new FontIcon(Feather.SEARCH);
        StackPane.setMargin(glass, new Insets(0, 0, 0, 10));
        glass.setMouseTransparent(true);
        return Layout.styled(new StackPane(field, glass), "search-box");
    }

    /** A row of choices, of which one is always selected. */
    public static <T> HBox tabs(List<T> values, Function<T, String> titleOf, ObjectProperty<T> choice) {
        HBox tabs = Layout.styled(new HBox(), "tabs");
        ToggleGroup arrowKeys = new ToggleGroup();
        for (T value : values) {
            tabs.getChildren().add(tab(titleOf.apply(value), value, choice, arrowKeys));
        }
        return tabs;
    }

    private static <T> ToggleButton tab(String title, T value, ObjectProperty<T> choice, ToggleGroup group) {
        ToggleButton button = Layout.filling(new ToggleButton(title));
        button.setToggleGroup(group);
        choice.subscribe(current -> button.setSelected(value.equals(current)));
        button.selectedProperty().subscribe((_, isSelected) -> {
            if (isSelected) {
                choice.set(value);
            }
        });
        // Pressing the open one must not leave none selected.
        button.setOnAction(_ -> button.setSelected(true));
        return button;
    }
}
