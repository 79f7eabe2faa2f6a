package jorgex.pi.realpi;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static jorgex.pi.Sandbox.MAPPER;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import jorgex.pi.Sandbox;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.Release;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.agent.loading.Reach;
import jorgex.pi.host.PiInstall;
import jorgex.pi.host.PiSearch;
import jorgex.pi.theme.Colour;
import jorgex.pi.theme.Gallery;
import jorgex.pi.theme.Rgb;
import jorgex.pi.theme.Sample;
import jorgex.pi.theme.Terminal;
import jorgex.pi.theme.Theme;
import jorgex.pi.theme.ThemeFormat;
import jorgex.pi.theme.Token;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;

/** Our reading of themes beside that of each release's own modules, which answer in one process a release. */
@Tag("real-pi")
class ThemesIT {
    private static final Path RESOURCES = Path.of("src/test/resources/real-pi").toAbsolutePath();
    private static final List<String> TOKENS = ThemeFormat.REQUIRED_TOKENS;
    private static final Random RANDOM = new Random(3);
    private static final Map<String, Path> FILES = new LinkedHashMap<>();
    private static final Map<PiRelease, List<Path>> PALETTES = new EnumMap<>(PiRelease.class);
    private static final Map<PiRelease, JsonNode> ANSWERS = new EnumMap<>(PiRelease.class);

    private static Sandbox home;
    private static List<Map<String, String>> homes;

    @BeforeAll
    static void askEachRelease(@TempDir Path scratch) throws Exception {
        PiHome runner = new PiHome(scratch);
        home = new Sandbox(scratch.toRealPath());
        ThemeHomes tree = new ThemeHomes(home);
        homes = Stream.generate(tree::next).limit(60).toList();
        writeGoodAndBadThemes();
        List<Path> hex = palettes("hex", ThemesIT::anyHex);
        for (PiRelease pi : PiRelease.values()) {
            List<Path> palettes = new ArrayList<>(install(pi).themeFiles());
            palettes.addAll(hex);
            palettes.addAll(pi == PiRelease.V1_11_0 ? palettes("oklab", ThemesIT::anyOklab) : List.of());
            PALETTES.put(pi, palettes);
            Path questions = home.write(
                    "../questions.json",
                    MAPPER.writeValueAsString(Map.of(
                            "agent", home.path("").toString(),
                            "project", home.path("../project").toString(),
                            "tokens", TOKENS,
                            "files", FILES.values().stream().map(Path::toString).toList(),
                            "palettes", palettes.stream().map(Path::toString).toList(),
                            "names", tree.names(),
                            "homes", homes)));
            String oracle = RESOURCES.resolve("theme-oracle.mjs").toString();
            ANSWERS.put(
                    pi,
                    runner.run(Installed.node(), oracle, pi.packageRoot().toString(), questions.toString())
                            .succeeded()
                            .lastRecord());
        }
    }

    @ParameterizedTest
    @EnumSource
    void theSearchFindsTheReleaseFromItsProgram(PiRelease pi) {
        assertThat(install(pi).version()).isEqualTo(pi.version());
        assertThat(install(pi).themeFiles())
                .extracting(file -> read(file).isDark())
                .containsExactly(true, false);
    }

    @ParameterizedTest
    @EnumSource
    void ourVerdictIsPisOwn(PiRelease pi) {
        List<String> disagreements = new ArrayList<>();
        int index = 0;
        for (Map.Entry<String, Path> file : FILES.entrySet()) {
            String theirs = ANSWERS.get(pi).get("verdicts").get(index++).stringValue();
            String ours =
                    read(file.getValue()).verdict(Release.nearest(pi.version())).name();
            if (!ours.equalsIgnoreCase(theirs)) {
                disagreements.add(file.getKey() + ": Pi " + theirs + ", we say " + ours);
            }
        }
        assertThat(disagreements).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void ourColoursAreThoseThatPiSends(PiRelease pi) {
        for (int index = 0; index < PALETTES.get(pi).size(); index++) {
            Theme theme = read(PALETTES.get(pi).get(index));
            for (int mode = 0; mode < 2; mode++) {
                Terminal terminal = Terminal.DARK.withTrueColour(mode == 0);
                assertThat(TOKENS.stream().map(key -> sequence(terminal.sent(theme.colour(Token.withKey(key))))))
                        .as("%s in %s", theme.name(), terminal)
                        .containsExactlyElementsOf(ANSWERS.get(pi)
                                .get("colours")
                                .get(index)
                                .get(mode)
                                .valueStream()
                                .map(JsonNode::stringValue)
                                .toList());
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void eachNameLeadsToTheThemeThatPiTakes(PiRelease pi) {
        for (int index = 0; index < homes.size(); index++) {
            homes.get(index).forEach(home::write);
            Map<String, String> ours = new TreeMap<>();
            Map<String, String> theirs = new TreeMap<>();
            JsonNode accents = ANSWERS.get(pi).get("homes").get(index);
            accents.forEachEntry((name, accent) -> theirs.put(name, accent.stringValue()));
            for (Gallery.Entry entry :
                    Gallery.of(look(), Sandbox.PRODUCT, install(pi)).entries()) {
                String accent = sequence(entry.theme().colour(Token.ACCENT));
                if (entry.reach() == Reach.FOUND
                        && entry.name().equals(entry.theme().name())) {
                    ours.put(entry.name(), accent);
                }
                if (entry.reach() == Reach.FOUND && entry.isSelected()) {
                    ours.put("the selected one", accent);
                }
            }
            assertThat(ours.entrySet())
                    .as("%s", homes.get(index))
                    .containsExactlyInAnyOrderElementsOf(theirs.entrySet());
        }
    }

    private static void writeGoodAndBadThemes() throws IOException {
        for (String edits : Files.readAllLines(RESOURCES.resolve("theme-edits.txt"))) {
            add(edits, new Sample("case").edited(edits).text().getBytes(UTF_8));
        }
        String sound = new Sample("thème").text();
        add("Latin-1", sound.getBytes(ISO_8859_1));
        add("UTF-16", sound.getBytes(UTF_16));
        Map.of(
                        "a byte order mark",
                        "\uFEFF" + sound,
                        "CRLF and tabs",
                        sound.replace("\n", "\r\n\t"),
                        "a comment",
                        "// mine\n" + sound,
                        "a trailing comma",
                        sound.replaceFirst("}$", ",}"),
                        "a repeated key",
                        sound.replaceFirst("\\{", "{\"colors\": 1,"),
                        "cut off",
                        sound.substring(0, 100),
                        "empty",
                        "",
                        "a list",
                        "[]")
                .forEach((name, text) -> add(name, text.getBytes(UTF_8)));
        add("ours", Files.readAllBytes(Sandbox.PRODUCT.asset("themes/JorgeX.json")));
    }

    private static void add(String name, byte[] bytes) {
        FILES.put(name, home.write("../cases/case-" + FILES.size() + ".json", bytes));
    }

    private static List<Path> palettes(String kind, Supplier<String> colours) {
        List<Path> files = new ArrayList<>();
        for (int index = 0; index < 80; index++) {
            Sample sample = new Sample(kind + index);
            TOKENS.forEach(key -> sample.with("colors." + key, "'" + colours.get() + "'"));
            files.add(home.write("../palettes/" + kind + index + ".json", sample.text()));
        }
        return files;
    }

    /** Half are near grey, where Pi chooses between the cube and the ramp. */
    private static String anyHex() {
        int grey = RANDOM.nextInt(245);
        return RANDOM.nextBoolean()
                ? Rgb.of(RANDOM.nextInt()).hex()
                : new Rgb(grey + RANDOM.nextInt(12), grey + RANDOM.nextInt(12), grey + RANDOM.nextInt(12)).hex();
    }

    private static String anyOklab() {
        int hue = RANDOM.nextInt(-360, 720);
        int share = RANDOM.nextInt(101);
        int lightness = RANDOM.nextInt(101);
        return RANDOM.nextBoolean()
                ? "okhsl(" + hue + " " + share + "% " + lightness + "%)"
                : String.format(Locale.ROOT, "oklch(%d%% %.3f %d)", lightness, share / 250.0, hue);
    }

    private static String sequence(Colour colour) {
        return switch (colour) {
            case Rgb(int red, int green, int blue) -> "8;2;" + red + ";" + green + ";" + blue;
            case Colour.Indexed(int index) -> "8;5;" + index;
            case Colour.Default _ -> "9";
        };
    }

    private static PiInstall install(PiRelease pi) {
        return PiSearch.of(look(), pi.program()).install();
    }

    private static Snapshot look() {
        return new Snapshot(home.home(), List.of());
    }

    private static Theme read(Path file) {
        return Theme.of(FileState.read(file));
    }
}
