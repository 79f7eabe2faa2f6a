package jorgex.pi.console.appearance;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import jorgex.pi.agent.Release;
import jorgex.pi.change.Planner;
import jorgex.pi.console.review.Proposal;
import jorgex.pi.console.review.ReviewModel;
import jorgex.pi.console.state.Load;
import jorgex.pi.console.state.Loader;
import jorgex.pi.console.state.Selection;
import jorgex.pi.console.state.Workspace;
import jorgex.pi.lifecycle.ThemeChange;
import jorgex.pi.theme.Gallery;
import jorgex.pi.theme.ThemeSetting;
import jorgex.pi.theme.Token;
import org.jspecify.annotations.Nullable;

/** The themes, the one on show, and the changes to each that are not saved yet. */
final class GalleryModel {
    private final Workspace workspace;
    private final Loader<Catalogue> catalogue;
    private final StringProperty query = new SimpleStringProperty("");
    private final ObjectProperty<List<Card>> cards = new SimpleObjectProperty<>(List.of());
    private final Selection<Card> matches = new Selection<>();
    private final ObjectProperty<Card> current = new SimpleObjectProperty<>();

    /** Apart from the cards, because an editor that saves a file may take it away for a moment. */
    private final Map<Path, ThemeChange> drafts = new HashMap<>();

    /** A copy that was just saved, to be chosen once it has been read. */
    private @Nullable Path awaited;

    GalleryModel(Workspace workspace) {
        this.workspace = workspace;
        this.catalogue = new Loader<>(workspace.worker());
        catalogue.state().subscribe(load -> {
            if (load instanceof Load.Ready<Catalogue>(Catalogue read)) {
                take(read.gallery());
            }
        });
        query.subscribe(this::search);
        cards.subscribe(this::search);
        matches.chosen().subscribe(chosen -> chosen.ifPresent(current::set));
    }

    ObservableValue<Load<Catalogue>> load() {
        return catalogue.state();
    }

    /** Null unless the last reading succeeded. */
    ObservableValue<Catalogue> catalogue() {
        return load().map(load -> load instanceof Load.Ready<Catalogue>(Catalogue read) ? read : null);
    }

    StringProperty query() {
        return query;
    }

    ObservableValue<List<Card>> cards() {
        return cards;
    }

    Selection<Card> matches() {
        return matches;
    }

    /** Null until the first reading. A search that finds nothing leaves the last theme on show. */
    ObservableValue<Card> current() {
        return current;
    }

    void refresh() {
        Path piLocation = workspace.chosenPi();
        catalogue.load(() -> Catalogue.read(workspace, piLocation));
    }

    void duplicate() {
        nameCopy(freeName());
    }

    void nameCopy(String name) {
        redraft(name, colours());
    }

    /** Only a theme in the user's folder changes in place. A change to any other starts a copy. */
    void setColour(Token token, String colour) {
        Map<Token, String> colours = colours();
        colours.put(token, colour);
        boolean inPlace = workspace.home().themes().equals(current.get().file().getParent());
        redraft(draft().copyName() == null && !inPlace ? freeName() : draft().copyName(), colours);
    }

    void resetColour(Token token) {
        Map<Token, String> colours = colours();
        colours.remove(token);
        redraft(draft().copyName(), colours);
    }

    void discard() {
        redraft(null, Map.of());
    }

    ReviewModel reviewSave() {
        ThemeChange draft = draft();
        String name = draft.copyName() == null ? "colour change" : "theme copy";
        ReviewModel review = new ReviewModel(
                workspace, new Proposal(name, workspace.lifecycle().saveTheme(draft)));
        review.state().subscribe(state -> {
            if (state instanceof ReviewModel.Done) {
                drafts.remove(draft.source());
                if (draft.copyName() != null) {
                    awaited = workspace.home().themes().resolve(draft.copyName() + ".json");
                }
                refresh();
            }
        });
        return review;
    }

    ReviewModel reviewUse() {
        Card card = current.get();
        Proposal.Option everywhere = Optional.ofNullable(catalogue().getValue())
                .map(read -> pairing(card, read.gallery()))
                .orElse(null);
        return new ReviewModel(workspace, new Proposal("theme change", using(card.name()), everywhere));
    }

    /** Pi can keep one theme for light terminals and another for dark ones. */
    private Proposal.@Nullable Option pairing(Card card, Gallery gallery) {
        if (!(gallery.selection() instanceof ThemeSetting selected)) {
            return null;
        }
        boolean isDark = card.theme().isDark();
        String kept = isDark ? selected.light() : selected.dark();
        var pair = isDark ? new ThemeSetting(kept, card.name()) : new ThemeSetting(card.name(), kept);
        return pair.isPair() && gallery.loads(kept)
                ? new Proposal.Option(
                        "Use it in " + (isDark ? "light" : "dark") + " terminals too",
                        "Otherwise they keep the theme “" + kept + "”.",
                        using(pair.setting()))
                : null;
    }

    private Planner using(String setting) {
        return workspace.lifecycle().useTheme(setting, workspace.chosenPi());
    }

    ThemeChange draft() {
        Path file = current.get().file();
        return drafts.getOrDefault(file, new ThemeChange(file, null, Map.of()));
    }

    private Map<Token, String> colours() {
        return new HashMap<>(draft().colours());
    }

    void redraft(@Nullable String copyName, Map<Token, String> colours) {
        Path file = current.get().file();
        if (copyName == null && colours.isEmpty()) {
            drafts.remove(file);
        } else {
            drafts.put(file, new ThemeChange(file, copyName, Map.copyOf(colours)));
        }
        cards.set(cards.get().stream()
                .map(card -> card.file().equals(file) ? cardOf(card.entry(), card.release(), card) : card)
                .toList());
    }

    private String freeName() {
        String stem = current.get().name() + "-copy";
        return Stream.iterate(1, number -> number + 1)
                .map(number -> number == 1 ? stem : stem + "-" + number)
                .filter(name ->
                        cards.get().stream().noneMatch(card -> card.name().equals(name)))
                .findFirst()
                .orElseThrow();
    }

    private void take(Gallery gallery) {
        boolean isFirst = current.get() == null;
        Map<Path, Card> earlier = new HashMap<>();
        cards.get().forEach(card -> earlier.put(card.file(), card));
        cards.set(gallery.entries().stream()
                .map(entry -> cardOf(entry, gallery.release(), earlier.get(entry.file())))
                .sorted(Comparator.comparingInt(Card::rank).thenComparing(Card::name, String.CASE_INSENSITIVE_ORDER))
                .toList());
        cards.get().stream()
                .filter(card ->
                        isFirst ? card.entry().isSelected() : card.file().equals(awaited))
                .findFirst()
                .ifPresent(card -> {
                    awaited = null;
                    query.set("");
                    matches.choose(card.key());
                });
    }

    /** What has not changed keeps its card, so that nothing is redrawn. */
    private Card cardOf(Gallery.Entry entry, Release release, @Nullable Card earlier) {
        ThemeChange draft = drafts.get(entry.file());
        return earlier != null
                        && earlier.isOf(entry)
                        && earlier.release() == release
                        && Objects.equals(earlier.draft(), draft)
                ? earlier
                : Card.of(entry, release, draft);
    }

    private void search() {
        List<Card> found =
                cards.get().stream().filter(card -> card.matches(query.get())).toList();
        String shown = current.get() == null ? "" : current.get().key();
        matches.setItems(found);
        matches.choose(shown);
        if (found.isEmpty()) {
            cards.get().stream().filter(card -> card.key().equals(shown)).forEach(current::set);
        }
    }
}
