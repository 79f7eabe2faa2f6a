package jorgex.pi.json;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Mends the faults of syntax that have one right answer, and touches nothing else. */
public final class Mending {
    /** Each fault costs a parse, and a file with more than these was not written as JSON. */
    private static final int MAX_FAULTS = 50;

    private static final Pattern WINDOWS_PATH = Pattern.compile("\"[A-Za-z]:\\\\[^\"]*\"");

    private Mending() {}

    /** The splices, in order, after which the text parses; none if any of its faults needs a person. */
    public static List<Splice> of(String broken, Dialect dialect) {
        List<Splice> splices = new ArrayList<>();
        String text = broken;
        for (int faults = 0; faults <= MAX_FAULTS; faults++) {
            try {
                Parser.parse(text, dialect);
                return List.copyOf(splices);
            } catch (SyntaxException fault) {
                List<Splice> cure = cureFor(fault, text);
                if (cure.isEmpty()) {
                    break;
                }
                for (Splice splice : cure) {
                    text = splice.applyTo(text);
                }
                splices.addAll(cure);
            }
        }
        return List.of();
    }

    /** Takes away the byte order mark that a text starts with. */
    public static Splice ofByteOrderMark() {
        return new Splice(0, Parser.BYTE_ORDER_MARK, "");
    }

    private static List<Splice> cureFor(SyntaxException fault, String text) {
        int at = fault.offset();
        return switch (fault.syntax()) {
            case TRAILING_COMMA, STRAY_COMMA -> List.of(new Splice(at, ",", ""));
            case MISSING_COMMA -> commaBefore(at, text);
            case BYTE_ORDER_MARK -> List.of(ofByteOrderMark());
            case ODD_SPACE -> List.of(new Splice(at, text.substring(at, at + 1), " "));
            case BAD_ESCAPE -> backslashesDoubled(at, text);
            default -> List.of();
        };
    }

    /** Values that touch, as in {@code "say ""hi"""}, are more likely one string with its quotes left bare. */
    private static List<Splice> commaBefore(int offset, String text) {
        return Lexeme.lastBefore(text, offset).stream()
                .filter(previous -> previous.end() < offset || previous.kind() != Lexeme.Kind.STRING)
                .map(previous -> new Splice(previous.end(), "", ","))
                .toList();
    }

    /** Only in a Windows path is it certain that every backslash, the one in {@code \new} too, means itself. */
    private static List<Splice> backslashesDoubled(int offset, String text) {
        Matcher path = WINDOWS_PATH.matcher(text).region(text.lastIndexOf('"', offset), text.length());
        if (!path.lookingAt() || path.group().contains("\\\\")) {
            return List.of();
        }
        return IntStream.iterate(path.end() - 1, index -> index > path.start(), index -> index - 1)
                .filter(index -> text.charAt(index) == '\\')
                .mapToObj(index -> new Splice(index, "", "\\"))
                .toList();
    }
}
