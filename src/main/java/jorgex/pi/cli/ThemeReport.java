package jorgex.pi.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import jorgex.pi.agent.Environment;
import jorgex.pi.agent.Release;
import jorgex.pi.json.Position;
import jorgex.pi.theme.Contrast;
import jorgex.pi.theme.Fault;
import jorgex.pi.theme.Terminal;
import jorgex.pi.theme.Theme;
import jorgex.pi.theme.Token;
import jorgex.pi.theme.Verdict;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** What {@code theme check} says of one theme. */
record ThemeReport(Theme theme, Terminal terminal) {
    ObjectNode json() {
        ObjectNode json = ThemeJson.theme(theme.title(), theme)
                .put("background", terminal.background().hex())
                .put("trueColour", terminal.trueColour());
        ArrayNode faults = json.putArray("faults");
        for (Fault fault : theme.faults()) {
            faults.add(ThemeJson.flaw(fault.flaw())
                    .put("pointer", fault.pointer())
                    .set("verdicts", ThemeJson.verdicts(fault::verdict)));
        }
        ArrayNode pairs = json.putArray("contrast");
        for (Contrast pair : Contrast.of(theme, terminal)) {
            pairs.addObject()
                    .put("foreground", pair.foreground().key())
                    .put("background", backgroundOf(pair))
                    .put("ratio", pair.rounded())
                    .put("minimum", pair.minimum());
        }
        return json;
    }

    void describe(Page page, Environment environment) {
        page.heading(theme.title())
                .line(Page.Ink.DIM, environment.abbreviate(theme.file().path()))
                .line("");
        for (Release release : Release.values()) {
            Verdict verdict = theme.verdict(release);
            page.put(Page.Ink.PLAIN, "  Pi " + release.version() + " ")
                    .line(verdict == Verdict.LOADS ? Page.Ink.GREEN : Page.Ink.RED, verdict.description());
        }
        theme.faults().forEach(fault -> describe(fault, page));
        List<Contrast> pairs = Contrast.of(theme, terminal);
        if (!pairs.isEmpty()) {
            describe(pairs, page);
        }
    }

    private static void describe(Fault fault, Page page) {
        Position position = fault.flaw().position();
        List<Release> affected = new ArrayList<>(List.of(Release.values()));
        affected.removeAll(fault.releases(Verdict.LOADS));
        String versions = affected.stream().map(Release::version).collect(Collectors.joining(", "));
        String effect = affected.isEmpty() ? "Pi reads past it" : "Matters to Pi " + versions;
        page.line("")
                .line("  " + fault.sentence())
                .line(Page.Ink.DIM, "    " + effect + (position == null ? "" : "; " + position))
                .line("    " + fault.flaw().remedy());
    }

    private void describe(List<Contrast> pairs, Page page) {
        List<Contrast> weak = pairs.stream().filter(pair -> !pair.isEnough()).toList();
        page.heading("Contrast on " + terminal.background().hex() + (terminal.trueColour() ? "" : " in 256 colours")
                + ": " + (pairs.size() - weak.size()) + " of " + pairs.size() + " pairs meet WCAG AA");
        for (Contrast pair : weak) {
            page.put(Page.Ink.YELLOW, "  " + pair.rounded())
                    .put(Page.Ink.DIM, " of " + pair.minimum())
                    .put(Page.Ink.PLAIN, Page.padded("  " + pair.foreground().key() + " on " + backgroundOf(pair), 42))
                    .line(Page.Ink.DIM, pair.foreground().paints());
        }
    }

    private static String backgroundOf(Contrast pair) {
        Token background = pair.background();
        return background == null ? "terminal" : background.key();
    }
}
