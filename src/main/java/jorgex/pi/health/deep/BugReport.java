package jorgex.pi.health.deep;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jorgex.pi.agent.Links;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Printable;
import jorgex.pi.agent.Product;
import jorgex.pi.agent.loading.Listing;

/** A diagnosis as Markdown for a public bug tracker: no line of any file, and no path that names a person or a project. */
public final class BugReport {
    private BugReport() {}

    public static String of(Diagnosis diagnosis, Product product) {
        List<String> lines = new ArrayList<>(List.of(
                "### Pi health report",
                "",
                "- Verdict: " + diagnosis.verdict(),
                "- Checked against: " + diagnosis.basis(),
                "- " + Product.NAME + " " + product.version() + " on " + System.getProperty("os.name") + " "
                        + System.getProperty("os.arch")));
        List<String> details = new ArrayList<>();
        for (Finding finding : diagnosis.findings()) {
            details.addAll(List.of("", finding.severity().word() + ": " + finding.check(), "  " + finding.message()));
            if (finding.path() != null) {
                details.add("  at " + finding.path() + (finding.position() == null ? "" : ", " + finding.position()));
            }
        }
        // Indented, so that the user's own words stay text and mention nobody.
        details.forEach(line -> lines.add(
                line.isEmpty()
                        ? ""
                        : "    " + Printable.line(redacted(withoutSources(line, diagnosis), diagnosis.home()))));
        return String.join("\n", lines) + "\n";
    }

    /** A Git host or a path may name an employer or a client. */
    private static String withoutSources(String text, Diagnosis diagnosis) {
        return diagnosis.setup().packages().stream()
                .filter(Listing::isAddress)
                // An npm source that is only an address has that for its name.
                .flatMap(listing -> Stream.of(listing.title(), listing.name()))
                .filter(source -> source.contains("/"))
                .sorted(Comparator.comparingInt(String::length).reversed())
                .reduce(text, (line, source) -> line.replace(source, "<source>"));
    }

    private static String redacted(String text, PiHome home) {
        Path user = home.environment().home();
        Map<Path, String> names = new TreeMap<>(Comparator.reverseOrder());
        names.put(home.project(), "<project>");
        names.put(home.directory(), "<agent>");
        names.put(user, "~");
        String redacted = text;
        for (Map.Entry<Path, String> name : names.entrySet()) {
            if (name.getKey().getNameCount() > 0) {
                for (String spelling : List.of(
                        name.getKey().toString(),
                        Links.followed(name.getKey()).toString(),
                        home.environment().abbreviate(name.getKey()))) {
                    redacted = redacted.replaceAll(Pattern.quote(spelling) + "(?![\\w-])", name.getValue());
                }
            }
        }
        return redacted;
    }
}
