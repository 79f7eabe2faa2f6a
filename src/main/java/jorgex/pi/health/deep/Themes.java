package jorgex.pi.health.deep;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.Release;
import jorgex.pi.agent.loading.Origin;
import jorgex.pi.agent.loading.Reach;
import jorgex.pi.agent.loading.Scope;
import jorgex.pi.json.Dialect;
import jorgex.pi.json.Json;
import jorgex.pi.json.Secrets;
import jorgex.pi.theme.Fault;
import jorgex.pi.theme.Gallery;
import jorgex.pi.theme.Theme;
import jorgex.pi.theme.Verdict;

/** Themes that the installed Pi rejects or crashes on, and a selected theme that it cannot find. */
final class Themes {
    private Themes() {}

    static Stream<Finding> examine(Patient patient) {
        // Pi's own two themes are sound, so they need not be read.
        Gallery gallery = Gallery.of(patient.setup(), patient.product(), null);
        Stream<Finding> broken = gallery.entries().stream().flatMap(entry -> examine(entry, patient).stream());
        return Stream.concat(
                broken, gallery.missing().stream().flatMap(name -> missing(name, gallery, patient).stream()));
    }

    private static Optional<Finding> examine(Gallery.Entry entry, Patient patient) {
        if (entry.origin() == Origin.PRODUCT
                || entry.origin() == Origin.BUILT_IN
                || !(entry.reach() == Reach.FOUND || entry.reach() == Reach.REJECTED)) {
            return Optional.empty();
        }
        Theme theme = entry.theme();
        Verdict verdict = theme.verdict(patient.release());
        if (verdict == Verdict.LOADS) {
            return entry.isSelected() && entry.origin() != Origin.PACKAGE
                    ? unportable(entry, patient)
                    : Optional.empty();
        }
        List<Fault> faults = theme.faults(patient.release());
        Fault fault = faults.stream()
                .filter(each -> each.verdict(patient.release()) == verdict)
                .findFirst()
                .orElseThrow();
        boolean stopsPi = patient.release() == Release.V0_85_1 && theme.name().contains("/");
        boolean crashes = stopsPi || (verdict == Verdict.CRASHES && entry.isSelected());
        String consequence = crashes
                ? "Pi's terminal interface crashes at start."
                : verdict == Verdict.CRASHES
                        ? "Your Pi would crash if you chose it."
                        : entry.isSelected()
                                ? "Pi shows an error at start, and uses its default theme."
                                : "Pi warns at start, and leaves the theme out.";
        String more = faults.size() > 1
                ? " For its other faults, see: " + patient.home().ourCommandHere("theme check")
                : "";
        return Optional.of(Finding.of(
                        crashes ? Severity.ERROR : Severity.WARNING,
                        "theme-broken",
                        entry.isSelected() ? "Your theme is broken" : "A theme is broken",
                        patient.nameOf(entry.file()) + " " + fault.flaw().predicate() + ". " + consequence,
                        fault.flaw().remedy() + more)
                .at(entry.file(), fault.flaw().position())
                .repairedBy(
                        fault.flaw().kind() == Flaw.Kind.MALFORMED
                                ? Repairs.ofSyntax(
                                        new JsonFile(theme.file().state(), null, fault.flaw()), Dialect.STRICT)
                                : null));
    }

    /** What works today may not after an update. */
    private static Optional<Finding> unportable(Gallery.Entry entry, Patient patient) {
        return Stream.of(Release.values())
                .filter(release -> release.compareTo(patient.release()) > 0)
                .flatMap(release -> entry.theme().faults(release).stream()
                        .map(fault -> Finding.of(
                                Severity.INFO,
                                "theme-unportable",
                                "A later Pi will not load your theme",
                                fault.flaw(),
                                "Your Pi loads it, but Pi " + release.version() + " "
                                        + fault.verdict(release).description() + ".",
                                patient.home())))
                .findFirst();
    }

    /** A theme that is there but broken has its own finding. */
    private static Optional<Finding> missing(String name, Gallery gallery, Patient patient) {
        Gallery.Entry namesake = gallery.named(name);
        if (namesake != null && namesake.reach() == Reach.REJECTED) {
            return Optional.empty();
        }
        JsonFile settings = patient.scopes()
                .map(Scope::settings)
                .filter(file -> file.path().equals(gallery.selectedIn()))
                .findFirst()
                .orElseThrow();
        List<String> names = Stream.concat(
                        patient.release().builtInThemes().stream(),
                        gallery.entries().stream()
                                .filter(entry -> entry.reach() == Reach.FOUND)
                                .map(Gallery.Entry::name))
                .distinct()
                .toList();
        Optional<String> meant = Spelling.meantBy(name, names);
        String why = namesake == null ? "" : " " + namesake.reach().explanation();
        String message = "Pi finds no theme named " + Secrets.maskName(name)
                + ", so it shows an error at start and uses its default." + why;
        String remedy = meant.map(word -> "It looks like " + word + ". Correct the name.")
                .orElse("Choose one that is there. See: " + patient.home().ourCommandHere("theme list"));
        boolean isAlone = settings.value().path("theme").stringValue("").equals(name);
        return Optional.of(Finding.of(Severity.WARNING, "theme-missing", "Your theme is missing", message, remedy)
                .about(name)
                .at(settings, List.of("theme"))
                .repairedBy(meant.filter(_ -> isAlone)
                        .map(word ->
                                Repairs.replacing("Change it to " + word, settings, List.of("theme"), Json.of(word)))
                        .orElse(null)));
    }
}
