package jorgex.pi.console.appearance;

import java.time.Duration;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import jorgex.pi.agent.Environment;
import jorgex.pi.branding.Header;
import jorgex.pi.branding.HeaderFacts;
import jorgex.pi.branding.Reveal;
import jorgex.pi.console.appearance.terminal.Viewport;
import jorgex.pi.theme.Terminal;
import jorgex.pi.theme.Theme;
import jorgex.pi.theme.screen.SampleSession;
import jorgex.pi.theme.screen.Screen;

/** The terminal that the theme is tried in: its colours, its width, and what it is compared with. */
final class PreviewModel {
    static final int FEWEST_COLUMNS = 20;
    static final int MOST_COLUMNS = 160;

    private final Environment environment;
    private final Viewport viewport = new Viewport();
    private final ObjectProperty<Optional<Terminal>> background = new SimpleObjectProperty<>(Optional.empty());
    private final BooleanProperty only256 = new SimpleBooleanProperty();
    private final ObjectProperty<String> rivalKey = new SimpleObjectProperty<>("");
    private final ObjectProperty<Optional<Integer>> chosenColumns = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Duration> revealed = new SimpleObjectProperty<>(Reveal.DURATION);
    private final ObservableValue<Integer> columns;
    private final ObservableValue<Specimen> specimen;
    private final ObservableValue<Optional<Specimen>> rival;
    private final ObservableValue<HeaderFacts> facts;
    private final ObservableValue<Screen> session;

    /** The gallery must have been read. */
    PreviewModel(GalleryModel gallery, Environment environment) {
        this.environment = environment;
        columns = Bindings.createObjectBinding(
                () -> Math.clamp(
                        chosenColumns.get().orElse(viewport.fittingColumns().getValue()), FEWEST_COLUMNS, MOST_COLUMNS),
                chosenColumns,
                viewport.fittingColumns());
        specimen = Bindings.createObjectBinding(
                () -> specimen(
                        gallery.current().getValue(),
                        gallery.current().getValue().theme()),
                gallery.current(),
                background,
                only256);
        // As it is saved, so that a draft can be compared with the theme that it began as.
        rival = Bindings.createObjectBinding(
                () -> gallery.cards().getValue().stream()
                        .filter(card -> card.key().equals(rivalKey.get()))
                        .findFirst()
                        .map(card -> specimen(card, card.entry().theme())),
                gallery.cards(),
                rivalKey,
                background,
                only256);
        facts = gallery.catalogue().map(Catalogue::facts);
        session = columns.map(SampleSession::at);
        facts.subscribe(this::compose);
        session.subscribe(this::compose);
        revealed.subscribe(this::compose);
        compose();
    }

    Viewport viewport() {
        return viewport;
    }

    /** Empty gives each theme a terminal of its own kind, dark or light. */
    ObjectProperty<Optional<Terminal>> background() {
        return background;
    }

    BooleanProperty only256() {
        return only256;
    }

    /** The key of the card to compare with; empty for none. */
    ObjectProperty<String> rivalKey() {
        return rivalKey;
    }

    /** Empty fits the terminal to the window. */
    ObjectProperty<Optional<Integer>> chosenColumns() {
        return chosenColumns;
    }

    /** How much of the header's entrance has passed. */
    ObjectProperty<Duration> revealed() {
        return revealed;
    }

    ObservableValue<Integer> columns() {
        return columns;
    }

    ObservableValue<Specimen> specimen() {
        return specimen;
    }

    ObservableValue<Optional<Specimen>> rival() {
        return rival;
    }

    /** CI and TERM speak of a terminal, which a window is not. */
    boolean allowsMotion() {
        return !environment.get(Reveal.VARIABLE).equals("reduce");
    }

    private Specimen specimen(Card card, Theme theme) {
        Terminal terminal = background.get().orElse(card.terminal());
        String name = theme.equals(card.entry().theme()) ? card.name() : card.draftName() + ", not saved";
        return new Specimen(name, theme, terminal.withTrueColour(!only256.get()));
    }

    private void compose() {
        if (facts.getValue() != null) {
            Screen header = new Header(facts.getValue()).at(session.getValue().width(), revealed.get());
            viewport.show(header.above(session.getValue()));
        }
    }
}
