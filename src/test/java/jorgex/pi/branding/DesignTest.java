package jorgex.pi.branding;

import static jorgex.pi.Sandbox.MAPPER;
import static jorgex.pi.branding.HeaderTest.HEADER;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jorgex.pi.branding.Header.Layout;
import jorgex.pi.theme.screen.Line;
import jorgex.pi.theme.screen.Span;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The tables of DESIGN.md agree with the theme, the drawings, the console's stylesheets and the header. */
class DesignTest {
    private static final Path LOOK = Path.of("src/main/resources/jorgex/pi/console/look");

    private final Map<String, String> palette =
            table("Palette").stream().collect(Collectors.toMap(row -> row.get(0), row -> row.get(1)));

    @Test
    void thePaletteIsTheThemes() {
        JsonNode theme = MAPPER.readTree(Path.of("assets/themes/JorgeX.json"));

        assertThat(theme.path("vars")).isEqualTo(MAPPER.valueToTree(palette));
        assertThat(theme.path("export").valueStream().map(JsonNode::asString)).isSubsetOf(palette.values());
    }

    @Test
    void theDrawingsUseThePalette() throws Exception {
        Artwork artwork = Artwork.read();

        for (List<String> row : table("The eye")) {
            assertThat(artwork.select("//*[@id='" + row.get(0) + "']/@fill")).isEqualTo(palette.get(row.get(1)));
        }
        assertThat(groups("(#\\p{XDigit}{6})", artwork.tile())).isNotEmpty().isSubsetOf(palette.values());
    }

    @Test
    void theConsolesColours() {
        for (List<String> row : table("Console colours")) {
            String role = "-color-" + row.get(0);
            assertDeclared(read(LOOK.resolve("dark.css")), ".root", role, palette.getOrDefault(row.get(1), row.get(1)));
            assertDeclared(read(LOOK.resolve("light.css")), ".root", role, row.get(2));
        }
    }

    @Test
    void theConsolesType() throws IOException {
        for (List<String> row : table("Type")) {
            assertDeclared(stylesheets(), row.get(0), "-fx-font-family", '"' + row.get(1) + '"');
            assertDeclared(stylesheets(), row.get(0), "-fx-font-size", row.get(2));
        }
    }

    @Test
    void theConsolesSpacing() throws IOException {
        for (List<String> row : table("Spacing")) {
            assertDeclared(stylesheets(), row.get(0), "-fx-" + row.get(1), row.get(2));
        }
    }

    @Test
    void theHeadersLayouts() {
        assertThat(table("Header")).zipSatisfy(List.of(Layout.values()), (row, layout) -> {
            List<Line> lines = HEADER.at(Math.max(12, layout.fromWidth())).lines();
            Mark eye = layout == Layout.WIDE ? Eye.large() : Eye.compact();

            assertThat(row)
                    .startsWith(
                            layout.name().toLowerCase(Locale.ROOT),
                            Integer.toString(layout.fromWidth()),
                            Integer.toString(lines.size()),
                            eye.lines().getFirst().width() + " x " + eye.lines().size());
            assertThat(lines.getFirst().text())
                    .startsWith(eye.lines().getFirst().text());
        });
    }

    @Test
    void theHeadersColours() {
        List<Span> spans = Stream.of(HEADER.at(40), HEADER.at(100))
                .flatMap(screen -> screen.lines().stream())
                .flatMap(line -> line.spans().stream())
                .toList();

        for (List<String> row : table("Header colours")) {
            assertThat(spans)
                    .filteredOn(span -> span.text().contains(row.get(1)))
                    .first()
                    .extracting(span -> span.style().foreground().key())
                    .as(row.get(0))
                    .isEqualTo(row.get(2));
        }
    }

    @Test
    void motion() {
        assertThat(table("Motion"))
                .containsExactly(
                        List.of("Reveal", Reveal.DURATION.toMillis() + " ms"),
                        List.of("Frame", Reveal.FRAME.toMillis() + " ms"));
    }

    private static void assertDeclared(String css, String selector, String property, String value) {
        String rules = String.join("", groups("(?m)^" + Pattern.quote(selector) + " \\{([^}]*)}", css));

        assertThat(groups("\\s" + property + ": ([^;]+);", rules))
                .as("%s of %s, by DESIGN.md", property, selector)
                .containsExactly(value);
    }

    /** The rows under a heading, without the table's own head. */
    private static List<List<String>> table(String heading) {
        String section = groups("(?s)\n## " + heading + "\n(.*?)(?=\n## |$)", read(Path.of("DESIGN.md")))
                .getFirst();
        List<List<String>> rows = groups("(?m)^\\| (.*) \\|$", section.replace("`", "")).stream()
                .skip(1)
                .map(row -> List.of(row.split(" \\| ")))
                .toList();
        assertThat(rows).as(heading).isNotEmpty();
        return rows;
    }

    private static String stylesheets() throws IOException {
        try (Stream<Path> files = Files.list(LOOK)) {
            return files.filter(file -> file.toString().endsWith(".css"))
                    .map(DesignTest::read)
                    .collect(Collectors.joining());
        }
    }

    private static List<String> groups(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    private static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
