package jorgex.pi.theme;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.Release;
import jorgex.pi.json.Dialect;
import jorgex.pi.json.JsonDocument;
import jorgex.pi.json.Position;
import jorgex.pi.json.Syntax;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** As much of a theme as its file yields, and what is wrong with the rest. Reading one never fails. */
public final class Theme {
    private final JsonFile file;
    private final JsonNode value;
    private final Map<Token, Colour> colours;
    private final List<Fault> faults;

    private Theme(JsonFile file) {
        JsonFile decoded = file.decodedAsByPi(Dialect.STRICT);
        JsonDocument document = decoded.document();
        Faults found = new Faults(decoded);
        if (file.flaw() != null) {
            found.add(document == null ? Faults.FATAL : Faults.HARMLESS, file.flaw());
        } else if (document == null) {
            found.add(Faults.FATAL, new Flaw(Flaw.Kind.NOT_A_FILE, file.path(), null, "is missing", "Check the path."));
        }
        if (document != null) {
            checkByteOrderMark(file.path(), document, found);
            new Shape(document.value(), found).check();
        }
        this.file = file;
        value = decoded.value();
        colours = new ResolvedColours(value, found).read();
        faults = found.all();
    }

    public static Theme of(JsonFile file) {
        return new Theme(file);
    }

    public static Theme of(FileState file) {
        return new Theme(JsonFile.parse(file, Dialect.STRICT));
    }

    /** The theme that would be at a path if it held the text. */
    public static Theme parse(Path path, String text) {
        return of(FileState.read(path, 0).holding(text));
    }

    /** This theme after an edit. It touches no file. */
    public Theme withText(String text) {
        return of(file.state().holding(text));
    }

    public JsonFile file() {
        return file;
    }

    /** The name by which Pi knows the theme; empty if it has none. */
    public String name() {
        return value.path("name").stringValue("");
    }

    /** The name, or failing that the file's. */
    public String title() {
        return name().isEmpty() ? stem() : name();
    }

    /** The file's name without {@code .json}. */
    String stem() {
        return String.valueOf(file.path().getFileName()).replaceFirst("\\.json$", "");
    }

    /** An optional token that is left out has its fallback's colour; one that cannot be read, the terminal's own. */
    public Colour colour(Token token) {
        return colours.getOrDefault(source(token), Colour.DEFAULT);
    }

    /** Whether {@link #colour} is the theme's choice, and not a stand-in for something missing or broken. */
    public boolean has(Token token) {
        return colours.containsKey(source(token));
    }

    /** The variable that a token names, if it names one. */
    public @Nullable String variable(Token token) {
        String written = value.path("colors").path(source(token).key()).stringValue("");
        return Notation.isLiteral(written) || !value.path("vars").has(written) ? null : written;
    }

    /** The token that gives this one its colour: itself, or its fallback if the theme leaves it out. */
    public Token source(Token token) {
        Token fallback = token.fallback();
        return fallback == null || value.path("colors").hasNonNull(token.key()) ? token : fallback;
    }

    /** Whether it is meant for a dark terminal: it says so, or its text is lighter than its panels. */
    public boolean isDark() {
        String declared = value.path("appearance").stringValue("");
        return declared.equals("dark") || (!declared.equals("light") && lightness(false) >= lightness(true));
    }

    public List<Fault> faults() {
        return faults;
    }

    /** The faults that keep a release from using the theme. */
    public List<Fault> faults(Release release) {
        return faults.stream()
                .filter(fault -> fault.verdict(release) != Verdict.LOADS)
                .toList();
    }

    public Verdict verdict(Release release) {
        Verdict verdict = Verdict.LOADS;
        for (Fault fault : faults) {
            verdict = verdict.or(fault.verdict(release));
        }
        return verdict;
    }

    /** Whether every release loads it. */
    public boolean isPortable() {
        for (Release release : Release.values()) {
            if (verdict(release) != Verdict.LOADS) {
                return false;
            }
        }
        return true;
    }

    private static void checkByteOrderMark(Path path, JsonDocument document, Faults found) {
        if (document.text().startsWith("\uFEFF")) {
            String remedy = Syntax.BYTE_ORDER_MARK.remedy();
            found.add(
                    Faults.ONLY_OLDEST,
                    new Flaw(Flaw.Kind.MALFORMED, path, new Position(1, 1), "starts with a byte order mark", remedy));
        }
    }

    /** Colours that the terminal decides say nothing of the theme. */
    private double lightness(boolean ofBackgrounds) {
        return colours.keySet().stream()
                .filter(token -> token.isBackground() == ofBackgrounds)
                .filter(token -> colour(token) instanceof Rgb
                        || (colour(token) instanceof Colour.Indexed(int index)
                                && index >= Colour.Indexed.FIRST_OF_CUBE))
                .mapToDouble(token -> Math.cbrt(Terminal.DARK.rgb(this, token).luminance()))
                .average()
                .orElse(0.5);
    }
}
