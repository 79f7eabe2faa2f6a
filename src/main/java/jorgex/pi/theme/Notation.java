package jorgex.pi.theme;

import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The ways to write a colour as text. */
public final class Notation {
    private Notation() {}

    /** Reads {@code ""}, {@code #rrggbb}, {@code #rgb}, {@code oklch()} and {@code okhsl()}; anything else is null. */
    public static @Nullable Colour parse(String text) {
        if (text.isEmpty()) {
            return Colour.DEFAULT;
        }
        return text.startsWith("#") ? hex(text.substring(1)) : Functions.parse(text);
    }

    /** Whether Pi takes the text for a colour, sound or not, rather than for a variable's name. */
    static boolean isLiteral(String text) {
        return text.isEmpty()
                || text.startsWith("#")
                || text.regionMatches(true, 0, "oklch(", 0, 6)
                || text.regionMatches(true, 0, "okhsl(", 0, 6);
    }

    /** Whether every release reads this text, given that it is a colour. */
    static boolean isPortable(String text) {
        return text.isEmpty() || (text.startsWith("#") && text.length() == 7);
    }

    /** Releases before 1.11.0 read as much of each pair of digits as makes a number, and so let some typos pass. */
    static boolean passesForHex(String text) {
        return text.matches("#(?:(?!0[xX])\\p{XDigit}.|[ +-]\\p{XDigit}){3}");
    }

    private static @Nullable Rgb hex(String digits) {
        String six = digits.length() == 3 ? digits.replaceAll("(.)", "$1$1") : digits;
        try {
            return six.length() == 6 ? Rgb.of(HexFormat.fromHexDigits(six)) : null;
        } catch (NumberFormatException _) {
            return null;
        }
    }

    /** Apart, so that the patterns are compiled only for a theme that needs them. */
    private static final class Functions {
        private static final String NUMBER = "[+-]?(?:\\d++\\.?\\d*+|\\.\\d++)(?:e[+-]?\\d++)?";
        private static final String SHARE = "(" + NUMBER + "%?)";
        private static final String ANGLE = "(" + NUMBER + ")(?:deg)?";
        private static final Pattern OKLCH = function("oklch", SHARE, "(" + NUMBER + ")", ANGLE);
        private static final Pattern OKHSL = function("okhsl", ANGLE, SHARE, SHARE);

        static @Nullable Rgb parse(String text) {
            Matcher lch = OKLCH.matcher(text);
            if (lch.matches()) {
                double lightness = number(lch.group(1));
                double chroma = number(lch.group(2));
                double hue = number(lch.group(3));
                boolean sound = isShare(lightness) && chroma >= 0 && Double.isFinite(chroma + hue);
                return sound ? Hue.ofDegrees(hue).oklch(lightness, chroma) : null;
            }
            Matcher hsl = OKHSL.matcher(text);
            if (!hsl.matches()) {
                return null;
            }
            double hue = number(hsl.group(1));
            double saturation = number(hsl.group(2));
            double lightness = number(hsl.group(3));
            boolean sound = Double.isFinite(hue) && isShare(saturation) && isShare(lightness);
            return sound ? Hue.ofDegrees(hue).okhsl(saturation, lightness) : null;
        }

        private static Pattern function(String name, String... arguments) {
            String space = "[\\s\\h]";
            return Pattern.compile(
                    name + "\\(" + space + "*+" + String.join(space + "++", arguments) + space + "*+\\)",
                    Pattern.CASE_INSENSITIVE);
        }

        private static double number(String text) {
            return Double.parseDouble(text.replace("%", "")) / (text.endsWith("%") ? 100 : 1);
        }

        private static boolean isShare(double number) {
            return number >= 0 && number <= 1;
        }
    }
}
