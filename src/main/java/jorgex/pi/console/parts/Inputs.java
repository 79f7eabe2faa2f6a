package jorgex.pi.console.parts;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.StringProperty;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The fields and tabs that pages share. Their page must be {@link #dressed}. */
public final class Inputs {
    private Inputs() {}

    public static <P extends javafx.scene.Parent> P dressed(P page) {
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

    /** One of a row of choices, of which one is always selected. */
    public static <T> ToggleButton tab(String title, T value, ObjectProperty<T> choice) {
        ToggleButton button = Layout.filling(new ToggleButton(title));
        choice.subscribe(current -> button.setSelected(value.equals(current)));
        button.setOnAction(_ -> {
            choice.set(value);
            button.setSelected(true);
        });
        return button;
    }
}
