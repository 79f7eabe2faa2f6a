package jorgex.pi.console.appearance;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import jorgex.pi.agent.Release;
import jorgex.pi.agent.loading.Origin;
import jorgex.pi.agent.loading.Reach;
import jorgex.pi.change.Revision;
import jorgex.pi.console.state.Selection;
import jorgex.pi.lifecycle.ThemeChange;
import jorgex.pi.theme.Gallery;
import jorgex.pi.theme.Terminal;
import jorgex.pi.theme.Theme;
import jorgex.pi.theme.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * A theme of the gallery.
 *
 * @param release the Pi that it is judged for
 * @param draft what the user has changed and not saved
 * @param theme the entry's, with the draft in it
 */
record Card(Gallery.Entry entry, Release release, @Nullable ThemeChange draft, Theme theme) implements Selection.Item {
    private static final List<String> GROUPS =
            List.of("JorgeX", "This project", "Yours", "From packages", "Built into Pi");

    static Card of(Gallery.Entry entry, Release release, @Nullable ThemeChange draft) {
        Theme saved = entry.theme();
        if (draft == null || !hasColours(saved)) {
            return new Card(entry, release, draft, saved);
        }
        Revision edited = draft.appliedTo(Revision.of(saved.file()));
        return new Card(entry, release, draft, saved.withText(edited.document().text()));
    }

    @Override
    public String key() {
        return entry.file().toString();
    }

    @Override
    public String group() {
        return GROUPS.get(rank());
    }

    int rank() {
        return switch (entry.origin()) {
            case PRODUCT -> 0;
            case PROJECT, PROJECT_SETTING -> 1;
            case USER, USER_SETTING -> 2;
            case PACKAGE -> isOurs() ? 0 : 3;
            case BUILT_IN -> 4;
        };
    }

    String name() {
        return entry.name();
    }

    /** The name that it will have once it is saved. */
    String draftName() {
        String copyName = draft == null ? null : draft.copyName();
        return copyName == null || copyName.isBlank() ? name() : copyName;
    }

    Path file() {
        return entry.file();
    }

    /** Whether a later reading found just what this card was made from. */
    boolean isOf(Gallery.Entry later) {
        Theme saved = entry.theme();
        return file().equals(later.file())
                && saved.file().state().sameAs(later.theme().file().state())
                && entry.equals(new Gallery.Entry(
                        later.name(),
                        saved,
                        later.origin(),
                        later.source(),
                        later.reach(),
                        later.shadowedBy(),
                        later.selected()));
    }

    /** Pi may also find a theme, accept it, and then crash on it. */
    boolean isBroken() {
        return entry.theme().verdict(release) != Verdict.LOADS;
    }

    /** Choosing the JorgeX theme also puts it where Pi finds it. */
    boolean isUsable() {
        return (entry.reach() == Reach.FOUND && !isBroken())
                || (entry.origin() == Origin.PRODUCT && entry.reach() == Reach.NOT_INSTALLED);
    }

    boolean isEditable() {
        return hasColours(entry.theme());
    }

    /** Chosen by the saved theme, or it could flip while a colour is being dragged. */
    Terminal terminal() {
        return isOurs() ? Terminal.PRESETS.getFirst() : Terminal.suiting(entry.theme());
    }

    String kind() {
        return theme.isDark() ? "Dark" : "Light";
    }

    boolean matches(String query) {
        String words = String.join(" ", name(), group(), kind(), entry.source()).toLowerCase(Locale.ROOT);
        return Stream.of(query.toLowerCase(Locale.ROOT).split("\\s+")).allMatch(words::contains);
    }

    /** A file that is not JSON has nowhere to put a colour. */
    private static boolean hasColours(Theme theme) {
        return theme.file().value().path("colors").isObject();
    }

    private boolean isOurs() {
        return name().equals("JorgeX");
    }
}
