package jorgex.pi.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import jorgex.pi.agent.Environment;
import jorgex.pi.agent.Release;
import jorgex.pi.agent.loading.Origin;
import jorgex.pi.agent.loading.Reach;
import jorgex.pi.host.PiInstall;
import jorgex.pi.host.PiSearch;
import jorgex.pi.theme.Gallery;
import jorgex.pi.theme.ThemeSetting;
import jorgex.pi.theme.Verdict;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

@Command(name = "list", description = "List the themes, where each comes from, and whether Pi finds it.")
final class ThemeListCommand extends ReportingCommand {
    @Mixin
    PiOption pi = new PiOption();

    ThemeListCommand() {
        super("theme");
    }

    @Override
    Reply reply(Context context) {
        return list(pi.look(context));
    }

    static Reply list(PiOption.Found found) {
        Gallery gallery = found.gallery();
        ThemeSetting selection = gallery.selection();
        ObjectNode result = ThemeJson.result(found).put("setting", selection == null ? null : selection.setting());
        gallery.missing().forEach(result.putArray("missing")::add);
        ArrayNode themes = result.putArray("themes");
        for (Gallery.Entry entry : gallery.entries()) {
            themes.add(ThemeJson.theme(entry.name(), entry.theme())
                    .put("origin", Words.of(entry.origin()))
                    .put("package", entry.source().isEmpty() ? null : entry.source())
                    .put("reach", Words.of(entry.reach()))
                    .put("selected", Words.of(entry.selected())));
        }
        return new Reply(
                result, null, page -> describe(found, found.snapshot().home().environment(), page));
    }

    private static void describe(PiOption.Found found, Environment environment, Page page) {
        Gallery gallery = found.gallery();
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("Theme", "State", "Loads in", "From"));
        gallery.entries()
                .forEach(entry -> rows.add(List.of(
                        entry.name(), state(entry, gallery.release()), loadsIn(entry), from(entry, environment))));
        page.table(rows).line("");
        ThemeSetting selection = gallery.selection();
        page.line(
                selection == null
                        ? "No theme is selected, so Pi uses its default."
                        : environment.abbreviate(gallery.selectedIn()) + " selects \"" + selection.setting() + "\".");
        for (String name : gallery.missing()) {
            page.line(Page.Ink.YELLOW, "Pi finds no theme \"" + name + "\" that it can load, and uses its default.");
        }
        gallery.flaws().forEach(flaw -> page.line(Page.Ink.YELLOW, flaw.message() + " " + flaw.remedy()));
        describe(found.search(), environment, page);
    }

    private static void describe(PiSearch search, Environment environment, Page page) {
        PiInstall install = search.install();
        page.line(
                Page.Ink.DIM,
                install == null
                        ? "Pi is in none of " + search.places().size()
                                + " usual places (--json lists them). For its built-in themes, add --pi PATH."
                        : "Pi " + install.version() + " ("
                                + install.place().kind().description() + ") is at "
                                + environment.abbreviate(install.directory()));
    }

    private static String state(Gallery.Entry entry, Release release) {
        String selected = switch (entry.selected()) {
            case NO -> "";
            case ALWAYS -> "selected, ";
            case WHEN_LIGHT -> "selected for light, ";
            case WHEN_DARK -> "selected for dark, ";
        };
        boolean crashes = entry.reach() == Reach.FOUND && entry.theme().verdict(release) == Verdict.CRASHES;
        return selected + (crashes ? "crashes Pi" : entry.reach().description());
    }

    private static String loadsIn(Gallery.Entry entry) {
        List<String> versions = Stream.of(Release.values())
                .filter(release -> entry.theme().verdict(release) == Verdict.LOADS)
                .map(Release::version)
                .toList();
        return entry.theme().isPortable() ? "every Pi" : versions.isEmpty() ? "no Pi" : String.join(", ", versions);
    }

    private static String from(Gallery.Entry entry, Environment environment) {
        if (entry.origin() == Origin.BUILT_IN || entry.origin() == Origin.PRODUCT) {
            return entry.origin().description();
        }
        return entry.origin() == Origin.PACKAGE ? entry.source() : environment.abbreviate(entry.file());
    }
}
