package jorgex.pi.theme;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.Product;
import jorgex.pi.agent.Release;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.agent.loading.Candidate;
import jorgex.pi.agent.loading.Origin;
import jorgex.pi.agent.loading.Reach;
import jorgex.pi.agent.loading.Resource;
import jorgex.pi.agent.loading.Resources;
import jorgex.pi.agent.loading.Scope;
import jorgex.pi.agent.loading.Setup;
import jorgex.pi.host.PiInstall;
import jorgex.pi.json.Dialect;
import jorgex.pi.theme.Gallery.Entry;
import jorgex.pi.theme.Gallery.Selected;
import org.jspecify.annotations.Nullable;

/** Works out which of the themes on offer Pi takes for each name. */
final class Lookup {
    /** 1.11.0 makes a theme of this name from the terminal's palette, whatever the files say. */
    private static final String GENERATED = "system";

    private static final List<String> BUILT_IN = List.of("dark", "light");

    private final Setup setup;
    private final Release release;
    private final boolean lacksBuiltIns;
    private final Map<Candidate, Theme> themes = new LinkedHashMap<>();
    private final Map<String, Candidate> winners = new HashMap<>();
    private final Map<String, Candidate> firstByTitle = new HashMap<>();

    Lookup(Setup setup, Product product, @Nullable PiInstall pi) {
        this.setup = setup;
        release = setup.release();
        Snapshot snapshot = setup.snapshot();
        List<Path> builtIn = pi == null ? List.of() : pi.themeFiles();
        lacksBuiltIns = builtIn.isEmpty();
        List<Candidate> candidates = new ArrayList<>(new Resources(setup, Resource.THEMES).candidates());
        builtIn.forEach(file -> candidates.add(new Candidate(file, Origin.BUILT_IN, "", Reach.FOUND)));
        FileState ours = snapshot.file(product.asset("themes/JorgeX.json"));
        if (candidates.stream()
                .noneMatch(candidate -> candidate.reach() == Reach.FOUND
                        && Objects.equals(snapshot.file(candidate.file()).text(), ours.text()))) {
            candidates.add(new Candidate(ours.path(), Origin.PRODUCT, "", Reach.NOT_INSTALLED));
        }
        candidates.forEach(candidate -> themes.put(candidate, Theme.of(snapshot.file(candidate.file()))));
        themes.forEach((candidate, theme) -> {
            firstByTitle.putIfAbsent(theme.title(), candidate);
            if (candidate.reach() == Reach.FOUND) {
                claim(theme.name(), candidate, theme);
            }
        });
        // Pi's last resort is themes/NAME.json in the agent directory, whatever it is called inside and filtered or
        // not.
        themes.forEach((candidate, theme) -> {
            if (snapshot.home().themes().equals(candidate.file().getParent()) && !BUILT_IN.contains(theme.stem())) {
                claim(theme.stem(), candidate, theme);
            }
        });
    }

    Gallery gallery() {
        JsonFile settings = setup.scopesInEffect().stream()
                .map(Scope::settings)
                .filter(file -> file.value().has("theme"))
                .findFirst()
                .orElse(setup.user().settings());
        ThemeSetting selection = ThemeSetting.of(settings.value().path("theme").stringValue(""));
        List<Entry> entries = new ArrayList<>();
        themes.forEach((candidate, theme) -> entries.add(
                candidate.origin() == Origin.PRODUCT ? 0 : entries.size(), entry(candidate, theme, selection)));
        List<String> missing = Optional.ofNullable(selection).stream()
                .flatMap(names -> Stream.of(names.light(), names.dark()))
                .distinct()
                .filter(name -> !winners.containsKey(name) && !needsNoFile(name))
                .toList();
        return new Gallery(
                List.copyOf(entries), release, selection, settings.path(), missing, setup.directories(), flaws());
    }

    private List<Flaw> flaws() {
        Flaw inTrust =
                setup.read(setup.snapshot().home().trust(), Dialect.STRICT).flaw();
        Stream<Flaw> unread = Stream.of(
                        setup.user().settings().flaw(),
                        setup.project().settings().flaw(),
                        inTrust,
                        setup.searchFlaw())
                .flatMap(Stream::ofNullable);
        return Stream.concat(unread, setup.closures().stream()).toList();
    }

    private void claim(String name, Candidate candidate, Theme theme) {
        if (!name.isEmpty() && !isGenerated(name) && theme.verdict(release) != Verdict.REJECTS) {
            winners.putIfAbsent(name, candidate);
        }
    }

    private Entry entry(Candidate candidate, Theme theme, @Nullable ThemeSetting selection) {
        boolean isSelectedByFile =
                selection != null && selection.includes(theme.stem()) && wins(candidate, theme.stem());
        String name = isSelectedByFile && !wins(candidate, theme.name()) ? theme.stem() : theme.title();
        Candidate winner = winners.get(name);
        Reach reach = candidate.reach();
        if (wins(candidate, name)) {
            reach = Reach.FOUND;
        } else if (reach == Reach.FOUND) {
            reach = theme.verdict(release) == Verdict.REJECTS ? Reach.REJECTED : Reach.SHADOWED;
        } else if (reach == Reach.NOT_INSTALLED && winner != null) {
            reach = Reach.SHADOWED;
        }
        Path shadow = reach == Reach.SHADOWED && winner != null ? winner.file() : null;
        boolean light = selection != null && isMeantBy(selection.light(), candidate);
        boolean dark = selection != null && isMeantBy(selection.dark(), candidate);
        Selected selected =
                light && dark ? Selected.ALWAYS : light ? Selected.WHEN_LIGHT : dark ? Selected.WHEN_DARK : Selected.NO;
        return new Entry(name, theme, candidate.origin(), candidate.source(), reach, shadow, selected);
    }

    /** Where Pi finds nothing, the first theme to bear the name is the one that the user meant. */
    private boolean isMeantBy(String name, Candidate candidate) {
        if (winners.containsKey(name) || needsNoFile(name)) {
            return wins(candidate, name);
        }
        return candidate.equals(firstByTitle.get(name));
    }

    private boolean wins(Candidate candidate, String name) {
        return candidate.equals(winners.get(name));
    }

    private boolean needsNoFile(String name) {
        return isGenerated(name) || (lacksBuiltIns && BUILT_IN.contains(name));
    }

    private boolean isGenerated(String name) {
        return release == Release.V1_11_0 && name.equals(GENERATED);
    }
}
