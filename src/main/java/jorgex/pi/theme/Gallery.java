package jorgex.pi.theme;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.Product;
import jorgex.pi.agent.Release;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.agent.loading.Origin;
import jorgex.pi.agent.loading.Reach;
import jorgex.pi.agent.loading.Setup;
import jorgex.pi.host.PiInstall;
import org.jspecify.annotations.Nullable;

/**
 * The themes of one Pi home, seen from one project.
 *
 * @param entries ours first, then in Pi's order of precedence
 * @param release the one whose rules were applied: the nearest to the installed Pi, or else the newest
 * @param selection null while Pi uses its default
 * @param selectedIn the settings file whose {@code theme} counts: the project's, if it is trusted and has one
 * @param missing the selected names for which Pi finds nothing that it can load
 * @param directories those that were listed, for whoever watches: a snapshot knows only of files
 * @param flaws what kept themes from being looked for
 */
public record Gallery(
        List<Entry> entries,
        Release release,
        @Nullable ThemeSetting selection,
        Path selectedIn,
        List<String> missing,
        List<Path> directories,
        List<Flaw> flaws) {

    /** The terminals for which the setting asks for a theme. */
    public enum Selected {
        NO,
        ALWAYS,
        WHEN_LIGHT,
        WHEN_DARK
    }

    /**
     * One theme file.
     *
     * @param name what the setting must say to select it
     * @param source the package that holds it, without any credentials; otherwise empty
     * @param shadowedBy the file that Pi takes instead, if there is one
     */
    public record Entry(
            String name,
            Theme theme,
            Origin origin,
            String source,
            Reach reach,
            @Nullable Path shadowedBy,
            Selected selected) {
        public Path file() {
            return theme.file().path();
        }

        public boolean isSelected() {
            return selected != Selected.NO;
        }
    }

    /** Without an installed Pi there are no built-in themes to show. */
    public static Gallery of(Snapshot snapshot, Product product, @Nullable PiInstall pi) {
        return of(PiInstall.setupOf(snapshot, pi), product, pi);
    }

    public static Gallery of(Setup setup, Product product, @Nullable PiInstall pi) {
        return new Lookup(setup, product, pi).gallery();
    }

    /** Whether Pi has a theme of this name that it can use. */
    public boolean loads(String name) {
        return named(name) instanceof Entry entry
                ? entry.theme().verdict(release) == Verdict.LOADS
                : release.builtInThemes().contains(name);
    }

    /** The theme that Pi finds under a name, or failing that the first to bear it, in it or on its file. */
    public @Nullable Entry named(String name) {
        List<Entry> namesakes =
                entries.stream().filter(entry -> entry.name().equals(name)).toList();
        return Stream.of(
                        namesakes.stream().filter(entry -> entry.reach() == Reach.FOUND),
                        namesakes.stream().filter(entry -> entry.origin() != Origin.PRODUCT),
                        namesakes.stream(),
                        entries.stream().filter(entry -> entry.theme().stem().equals(name)))
                .flatMap(found -> found)
                .findFirst()
                .orElse(null);
    }
}
