package jorgex.pi.lifecycle;

import static jorgex.pi.lifecycle.ManagedField.THEME;

import java.nio.file.Path;
import java.util.List;
import jorgex.pi.agent.Problem;
import jorgex.pi.agent.Product;
import jorgex.pi.agent.Refusal;
import jorgex.pi.change.Draft;
import jorgex.pi.change.Plan;
import jorgex.pi.change.Planner;
import jorgex.pi.host.PiSearch;
import jorgex.pi.json.Json;
import jorgex.pi.theme.Gallery;
import jorgex.pi.theme.Origin;
import jorgex.pi.theme.Reach;
import jorgex.pi.theme.Release;
import jorgex.pi.theme.Selection;
import jorgex.pi.theme.Verdict;
import org.jspecify.annotations.Nullable;

/** Selects a theme, or a light and dark pair, as the user's own choice. It refuses one that their Pi could not load. */
record UseTheme(Product product, String setting, @Nullable Path chosenPi) implements Planner {
    private static final String SEE_LIST = "See the names with: jorgex-pi theme list";

    @Override
    public Plan plan(Draft draft) {
        Fields fields = new Fields(draft);
        ThemeFile ours = new ThemeFile(draft, product);
        Selection selection = Selection.of(setting);
        if (selection == null) {
            throw new Problem("THEME_NOT_FOUND", "Name a theme, or two as in light/dark.", SEE_LIST).refusal();
        }
        Gallery gallery = Gallery.of(
                draft.snapshot(),
                product,
                PiSearch.of(draft.snapshot(), chosenPi).install());
        for (String name : List.of(selection.light(), selection.dark())) {
            requireLoadable(name, gallery, ours);
        }
        fields.choose(THEME, Json.of(selection.setting()));
        fields.save(fields.experienceWasOffered());
        if (selection.includes(THEME.value().stringValue()) && !ours.comesFromPackage()) {
            ours.place();
        }
        if (!gallery.selectedIn().equals(draft.home().settings())) {
            draft.caution("In this project Pi keeps the theme that "
                    + draft.home().nameOf(gallery.selectedIn()) + " selects.");
        }
        return draft.toPlan("theme use");
    }

    private static void requireLoadable(String name, Gallery gallery, ThemeFile ours) {
        Gallery.Entry entry = gallery.named(name);
        if (entry == null || !entry.name().equals(name)) {
            if (!gallery.release().builtInThemes().contains(name)) {
                throw new Problem("THEME_NOT_FOUND", "There is no theme named " + name + ".", SEE_LIST).refusal();
            }
            return;
        }
        Release release = gallery.release();
        Verdict verdict = entry.theme().verdict(release);
        if (verdict != Verdict.LOADS) {
            var fault = entry.theme().faults(release).getFirst();
            throw unusable(
                    name,
                    "Pi " + release.version() + " " + verdict.description() + ". "
                            + fault.flaw().message(),
                    fault.flaw().remedy());
        }
        if (entry.origin() == Origin.PRODUCT ? !ours.canBeSelected() : entry.reach() != Reach.FOUND) {
            throw unusable(name, entry.reach().explanation(), "Duplicate it into your own themes, and use the copy.");
        }
        if (entry.origin() == Origin.PROJECT || entry.origin() == Origin.PROJECT_SETTING) {
            throw unusable(
                    name, "Pi finds it only in this project.", "Duplicate it into your own themes, and use the copy.");
        }
    }

    private static Refusal unusable(String name, String reason, String remedy) {
        return new Problem("INVALID_THEME", "The theme " + name + " cannot be used. " + reason, remedy).refusal();
    }
}
