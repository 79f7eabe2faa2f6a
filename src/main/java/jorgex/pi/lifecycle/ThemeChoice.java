package jorgex.pi.lifecycle;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.Problem;
import jorgex.pi.agent.Product;
import jorgex.pi.agent.Release;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.agent.loading.Origin;
import jorgex.pi.agent.loading.Reach;
import jorgex.pi.change.Draft;
import jorgex.pi.host.PiSearch;
import jorgex.pi.theme.Gallery;
import jorgex.pi.theme.ThemeSetting;
import jorgex.pi.theme.Verdict;
import org.jspecify.annotations.Nullable;

/** Which themes the global settings may select: those that the user's Pi loads, in every project. */
record ThemeChoice(Gallery gallery, ThemeFile ours) {
    static final String NOT_FOUND = "THEME_NOT_FOUND";
    static final String SEE_LIST = "See the names with: jorgex-pi theme list";

    private static final String DUPLICATE = "Duplicate it into your own themes, and use the copy.";

    /** The gallery has a snapshot of its own, or every theme would be read again while Pi's lock is held. */
    static ThemeChoice in(Draft draft, Product product, @Nullable Path chosenPi) {
        Snapshot themes =
                new Snapshot(draft.home(), List.of(draft.snapshot().settings().state()));
        Gallery gallery =
                Gallery.of(themes, product, PiSearch.of(themes, chosenPi).install());
        return new ThemeChoice(
                gallery, new ThemeFile(draft, product, draft.snapshot().settings()));
    }

    Optional<Problem> objectionTo(ThemeSetting selection) {
        return objectionTo(selection.light()).or(() -> objectionTo(selection.dark()));
    }

    /** Whether Pi would find no JorgeX theme unless we placed ours. */
    boolean needsOurFile(ThemeSetting selection) {
        return !ours.comesFromPackage()
                && Stream.of(selection.light(), selection.dark())
                        .anyMatch(name -> outsideProjects(name)
                                .filter(entry -> entry.origin() == Origin.PRODUCT)
                                .isPresent());
    }

    boolean isTaken(String name) {
        return Release.V1_11_0.builtInThemes().contains(name)
                || gallery.entries().stream().anyMatch(entry -> entry.name().equals(name));
    }

    private Optional<Problem> objectionTo(String name) {
        Gallery.Entry entry = outsideProjects(name).orElse(null);
        Release release = gallery.release();
        if (entry == null) {
            return release.builtInThemes().contains(name) ? Optional.empty() : Optional.of(absence(name));
        }
        Verdict verdict = entry.theme().verdict(release);
        if (verdict != Verdict.LOADS) {
            Flaw flaw = entry.theme().faults(release).getFirst().flaw();
            String reason = "Pi " + release.version() + " " + verdict.description() + ". " + flaw.message();
            return Optional.of(unusable(name, reason, flaw.remedy()));
        }
        boolean isWithinReach = entry.origin() == Origin.PRODUCT ? ours.canBeSelected() : isFound(entry);
        return isWithinReach
                ? Optional.empty()
                : Optional.of(unusable(name, entry.reach().explanation(), DUPLICATE));
    }

    /** Of the themes that bear a name, the one that Pi takes where no project has its own. */
    private Optional<Gallery.Entry> outsideProjects(String name) {
        List<Gallery.Entry> namesakes = gallery.entries().stream()
                .filter(entry -> entry.name().equals(name))
                .filter(entry -> entry.origin() != Origin.PROJECT && entry.origin() != Origin.PROJECT_SETTING)
                .toList();
        return namesakes.stream()
                .filter(entry -> entry.origin() != Origin.PRODUCT && isFound(entry))
                .findFirst()
                .or(() -> namesakes.stream().findFirst());
    }

    /** The first of its name outside projects can be shadowed only by a project's theme. */
    private static boolean isFound(Gallery.Entry entry) {
        return entry.reach() == Reach.FOUND || entry.reach() == Reach.SHADOWED;
    }

    private Problem absence(String name) {
        return isTaken(name) && !Release.V1_11_0.builtInThemes().contains(name)
                ? unusable(name, "Pi finds it only in this project.", DUPLICATE)
                : new Problem(NOT_FOUND, "There is no theme named " + name + ".", SEE_LIST);
    }

    private static Problem unusable(String name, String reason, String remedy) {
        return new Problem("INVALID_THEME", "The theme " + name + " cannot be used. " + reason, remedy);
    }
}
