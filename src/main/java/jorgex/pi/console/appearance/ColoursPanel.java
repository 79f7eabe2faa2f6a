package jorgex.pi.console.appearance;

import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import jorgex.pi.console.appearance.ColourModel.Swatch;
import jorgex.pi.console.parts.Buttons;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.parts.ListDetail;
import jorgex.pi.console.parts.Type;
import jorgex.pi.theme.Token;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Every token of the theme, under an editor for the chosen one. */
final class ColoursPanel extends StackPane {
    private static final PseudoClass INVALID = PseudoClass.getPseudoClass("invalid");
    private static final String FORMS = "Not a colour. Type #rrggbb, oklch(), 0 to 255 or a variable’s name.";

    private final GalleryModel gallery;
    private final PreviewModel preview;
    private final ColourModel model;
    private final Label name = Layout.styled(Type.CODE.line(""), "token");
    private final Label hint = Layout.styled(Type.CAPTION.of(""), "hint");
    private final TextField field = new TextField();
    private final StackPane chip = new StackPane();
    private final Mixer mixer;
    private final Button reset;
    private final ListDetail<Swatch> list;
    private boolean isFilling;
    private boolean isTyping;

    ColoursPanel(GalleryModel gallery, PreviewModel preview) {
        this.gallery = gallery;
        this.preview = preview;
        model = new ColourModel(gallery, preview);
        mixer = new Mixer(model::mix);
        reset = Buttons.icon("Take this colour back", Feather.CORNER_UP_LEFT, model::reset);
        field.setPromptText("terminal’s own");
        field.textProperty().subscribe((_, text) -> typed(text));
        field.focusedProperty().subscribe((_, _) -> model.endTyping());
        field.setOnAction(_ -> model.endTyping());
        VBox editor = new VBox(8, new VBox(2, name, hint), Layout.row(8, chip, Layout.filling(field), reset), mixer);
        editor.disableProperty().bind(gallery.current().map(card -> !card.isEditable()));
        list = new ListDetail<>("Tokens", editor, model.swatches(), ColoursPanel::row);
        list.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ENTER && key.getTarget() instanceof ListView) {
                field.requestFocus();
                field.selectAll();
                key.consume();
            }
        });
        getStyleClass().add("colours");
        getChildren().add(list);
        model.swatches().chosen().subscribe(chosen -> chosen.ifPresent(this::show));
        // In 256 colours a small change leaves the swatch as it was.
        gallery.current()
                .subscribe((_, _) -> model.swatches().chosen().getValue().ifPresent(this::show));
    }

    void edit(Token token) {
        model.swatches().choose(token.key());
        list.revealChosen();
    }

    private void typed(String text) {
        if (!isFilling) {
            isTyping = true;
            mark(model.type(text));
            isTyping = false;
        }
    }

    private void show(Swatch swatch) {
        name.setText(swatch.key());
        field.setAccessibleText("Colour of " + swatch.key());
        chip.getChildren().setAll(Layout.styled(Chips.of(swatch.colour()), "large"));
        reset.setDisable(!swatch.isChanged());
        Specimen specimen = preview.specimen().getValue();
        mixer.show(specimen.terminal()
                .withTrueColour(true)
                .rgb(gallery.current().getValue().theme(), swatch.token()));
        if (!isTyping) {
            model.endTyping();
            isFilling = true;
            field.setText(model.written());
            isFilling = false;
            mark(true);
        }
    }

    private void mark(boolean isValid) {
        pseudoClassStateChanged(INVALID, !isValid);
        hint.setText(isValid ? model.token().getValue().paints() : FORMS);
        field.setAccessibleHelp(hint.getText());
    }

    private static ListDetail.Row row(Swatch swatch) {
        HBox row = Layout.row(8, Chips.of(swatch.colour()), Layout.filling(Type.CODE.line(swatch.key())));
        if (swatch.isChanged()) {
            row.getChildren().add(new FontIcon(Feather.EDIT_2));
        }
        row.getChildren().add(Layout.rigid(Layout.styled(Type.CODE.line(swatch.value()), "value")));
        return new ListDetail.Row(row, swatch.key() + ", " + swatch.value() + (swatch.isChanged() ? ", changed" : ""));
    }
}
