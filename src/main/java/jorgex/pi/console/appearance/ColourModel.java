package jorgex.pi.console.appearance;

import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.paint.Color;
import jorgex.pi.console.appearance.terminal.Viewport;
import jorgex.pi.console.state.Selection;
import jorgex.pi.lifecycle.ThemeChange;
import jorgex.pi.theme.Colour;
import jorgex.pi.theme.Notation;
import jorgex.pi.theme.Rgb;
import jorgex.pi.theme.Theme;
import jorgex.pi.theme.Token;
import org.jspecify.annotations.Nullable;

/** The tokens of the theme on show, and the one that is being edited. */
final class ColourModel {
    record Swatch(Token token, Color colour, String value, boolean isChanged) implements Selection.Item {
        @Override
        public String key() {
            return token.key();
        }

        @Override
        public String group() {
            return token.group().title();
        }
    }

    private final GalleryModel gallery;
    private final Viewport viewport;
    private final Selection<Swatch> swatches = new Selection<>();
    private final ObjectProperty<Token> token = new SimpleObjectProperty<>(Token.ACCENT);
    private @Nullable ThemeChange beforeTyping;

    ColourModel(GalleryModel gallery, PreviewModel preview) {
        this.gallery = gallery;
        this.viewport = preview.viewport();
        preview.specimen().subscribe(specimen -> swatches.setItems(swatchesOf(specimen)));
        swatches.chosen().subscribe(chosen -> chosen.map(Swatch::token).ifPresent(token::set));
        token.subscribe((_, next) -> viewport.pointAt(next));
    }

    Selection<Swatch> swatches() {
        return swatches;
    }

    ObservableValue<Token> token() {
        return token;
    }

    /** The chosen token's colour as it is typed: a variable's name, a number, hex digits, or nothing. */
    String written() {
        Theme theme = gallery.current().getValue().theme();
        String variable = theme.variable(token.get());
        if (variable != null) {
            return variable;
        }
        return switch (theme.colour(token.get())) {
            case Rgb rgb -> rgb.hex();
            case Colour.Indexed numbered -> String.valueOf(numbered.index());
            case Colour.Default _ -> "";
        };
    }

    /**
     * Takes the text for the chosen token's colour, or says that it is none. Then all that this typing did is taken
     * back, since the way to {@code #12345} leads through {@code #123}, which is a colour that nobody chose.
     */
    boolean type(String text) {
        ThemeChange before = beforeTyping == null ? gallery.draft() : beforeTyping;
        beforeTyping = before;
        String colour = understood(text.strip());
        if (colour != null) {
            set(colour);
        } else {
            gallery.redraft(before.copyName(), before.colours());
        }
        return colour != null;
    }

    /** The colour as it stands is the one that the next mistake goes back to. */
    void endTyping() {
        beforeTyping = null;
    }

    void mix(Rgb rgb) {
        set(rgb.hex());
    }

    void reset() {
        gallery.resetColour(token.get());
        viewport.pointAt(token.get());
    }

    /** The preview may have been scrolled away since the token was chosen. */
    private void set(String colour) {
        gallery.setColour(token.get(), colour);
        viewport.pointAt(token.get());
    }

    /** Every way to write an exact colour becomes six hex digits, which every release of Pi reads. */
    private @Nullable String understood(String text) {
        if (Notation.parse(text) instanceof Rgb rgb) {
            return rgb.hex();
        }
        boolean isNumber = text.matches("\\d{1,3}") && Integer.parseInt(text) <= 255;
        boolean isVariable =
                gallery.current().getValue().theme().file().value().path("vars").has(text);
        return text.isEmpty() || isNumber || isVariable ? text : null;
    }

    private List<Swatch> swatchesOf(Specimen specimen) {
        ThemeChange draft = gallery.current().getValue().draft();
        return Stream.of(Token.values())
                .map(each -> new Swatch(
                        each,
                        specimen.colour(each),
                        specimen.value(each),
                        draft != null && draft.colours().containsKey(each)))
                .toList();
    }
}
