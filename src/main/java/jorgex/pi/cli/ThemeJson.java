package jorgex.pi.cli;

import java.util.List;
import java.util.function.Function;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.Release;
import jorgex.pi.host.PiInstall;
import jorgex.pi.host.PiSearch;
import jorgex.pi.json.Json;
import jorgex.pi.json.Position;
import jorgex.pi.theme.Theme;
import jorgex.pi.theme.Verdict;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** The parts that the theme commands' answers share. */
final class ThemeJson {
    private ThemeJson() {}

    static ObjectNode result(PiOption.Found found) {
        ObjectNode result = Json.object().set("pi", search(found.search()));
        ArrayNode flaws = result.putArray("flaws");
        found.gallery().flaws().forEach(flaw -> flaws.add(flaw(flaw)));
        return result;
    }

    static ObjectNode theme(String name, Theme theme) {
        return Json.object()
                .put("name", name)
                .put("path", theme.file().path().toString())
                .put("appearance", theme.isDark() ? "dark" : "light")
                .set("verdicts", verdicts(theme::verdict));
    }

    static ObjectNode verdicts(Function<Release, Verdict> verdict) {
        ObjectNode verdicts = Json.object();
        List.of(Release.values()).forEach(release -> verdicts.put(release.version(), Words.of(verdict.apply(release))));
        return verdicts;
    }

    static ObjectNode flaw(Flaw flaw) {
        ObjectNode json = Json.object().put("message", flaw.message()).put("remedy", flaw.remedy());
        Position position = flaw.position();
        return position == null ? json : json.put("line", position.line()).put("column", position.column());
    }

    private static ObjectNode search(PiSearch search) {
        PiInstall pi = search.install();
        return Json.object()
                .put("version", pi == null ? null : pi.version())
                .put("path", pi == null ? null : pi.directory().toString())
                .set(
                        "lookedIn",
                        Json.array(search.places().stream()
                                .map(place -> place.path().toString())
                                .toList()));
    }
}
