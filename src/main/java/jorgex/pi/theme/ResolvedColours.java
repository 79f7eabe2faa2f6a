package jorgex.pi.theme;

import static jorgex.pi.theme.Faults.AGAINST_SCHEMA;
import static jorgex.pi.theme.Faults.ALL_BUT_NEWEST;
import static jorgex.pi.theme.Faults.FATAL;
import static jorgex.pi.theme.Faults.ONLY_NEWEST;
import static jorgex.pi.theme.Faults.quoted;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Follows each of a theme's colours through its variables, and reads what is at the end. */
final class ResolvedColours {
    static final String REMEDY = "Write \"#rrggbb\", a whole number from 0 to 255, \"\" or the name of a variable.";

    private static final int LONGEST_CHAIN = 1000;

    private final JsonNode colours;
    private final JsonNode variables;
    private final Faults faults;

    ResolvedColours(JsonNode theme, Faults faults) {
        colours = theme.path("colors");
        variables = theme.path("vars");
        this.faults = faults;
    }

    static boolean isIndex(JsonNode value) {
        return value.isIntegralNumber() && value.longValue() >= 0 && value.longValue() <= 255;
    }

    static String noColour(List<String> member) {
        return "gives " + quoted(member.getLast()) + " a value that is not a colour";
    }

    /** The tokens whose colours can be read. Older releases read the colours of unknown keys too, so we do. */
    Map<Token, Colour> read() {
        Map<Token, Colour> read = new EnumMap<>(Token.class);
        for (String key : colours.propertyNames()) {
            Token token = Token.withKey(key);
            Colour colour = follow(key, token);
            if (token != null && colour != null) {
                read.put(token, colour);
            }
        }
        return read;
    }

    private @Nullable Colour follow(String key, @Nullable Token token) {
        List<String> member = List.of("colors", key);
        JsonNode value = colours.path(key);
        if (!value.isString() && !isIndex(value)) {
            faults.add(effectOfMistyped(value, token), member, noColour(member), REMEDY);
            return null;
        }
        for (int hop = 0; value.isString() && !Notation.isLiteral(value.stringValue()); hop++) {
            String name = value.stringValue();
            if (!variables.has(name)) {
                faults.add(
                        FATAL,
                        member,
                        "gives " + quoted(member.getLast()) + " the value " + quoted(name)
                                + ", which is neither a colour nor a variable",
                        "Define it under \"vars\", or write the colour as \"#rrggbb\".");
                return null;
            }
            if (hop == Math.min(variables.size(), LONGEST_CHAIN)) {
                faults.add(FATAL, member, "has variables that go round in a circle", "Give one of them a colour.");
                return null;
            }
            member = List.of("vars", name);
            value = variables.path(name);
        }
        if (!value.isString() && !value.isNumber()) {
            faults.add(FATAL, member, noColour(member), REMEDY);
        }
        return value.isString()
                ? parse(member, value.stringValue())
                : isIndex(value) ? new Colour.Indexed(value.intValue()) : null;
    }

    /** Where no schema stops it, any number goes to the terminal, and null means the fallback. */
    private static List<Verdict> effectOfMistyped(JsonNode value, @Nullable Token token) {
        if (value.isNumber()) {
            return token == null || token == Token.SCROLLBAR_TRACK ? ONLY_NEWEST : AGAINST_SCHEMA;
        }
        return value.isNull() && token != null && !token.isRequired() ? AGAINST_SCHEMA : FATAL;
    }

    private @Nullable Colour parse(List<String> member, String text) {
        Colour colour = Notation.parse(text);
        if (colour == null) {
            faults.add(
                    Notation.passesForHex(text) ? ONLY_NEWEST : FATAL,
                    member,
                    "gives " + quoted(member.getLast()) + " the value " + quoted(text) + ", which is not a colour",
                    remedyFor(text));
        } else if (!Notation.isPortable(text) && colour instanceof Rgb rgb) {
            faults.add(
                    ALL_BUT_NEWEST,
                    member,
                    "writes " + quoted(member.getLast()) + " as " + quoted(text) + ", which older releases cannot read",
                    "For those, write \"" + rgb.hex() + "\".");
        }
        return colour;
    }

    private static String remedyFor(String text) {
        if (text.matches("#\\p{XDigit}{8}")) {
            return "Pi's colours have no transparency: write \"" + text.substring(0, 7) + "\".";
        }
        return text.startsWith("#")
                ? "Write six hexadecimal digits, as in \"#22d3ee\"."
                : "Write it as in \"oklch(70% 0.15 200)\" or \"okhsl(200 80% 70%)\", with no share above 100%.";
    }
}
