package jorgex.pi.json;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A piece of a text that is meant to be JSON but may be broken, or only a part. White space lies between tokens. */
public record Lexeme(Kind kind, int start, String text) {
    public enum Kind {
        /** A string with a colon after it. */
        NAME,
        STRING,
        NUMBER,
        /** True, false or null. */
        LITERAL,
        COMMENT,
        /** JSON's own, and the quotes, spaces and marks that people mistake for it. */
        PUNCTUATION,
        /** A bare word, or a string that its line does not close. */
        STRAY
    }

    private static final String MARKS = "{}\\[\\],:'‘’“”`#\\u00A0\\u200B\\u202F\\u3000\\uFEFF";
    private static final String WORD = "[^\\s\"" + MARKS + "]";
    private static final String QUOTED = "\"(?:[^\"\\\\\\r\\n]++|\\\\[^\\r\\n])*+\"";

    /** A group for each kind, in their order. */
    private static final Pattern ANY = Pattern.compile(String.join(
            "|",
            "(" + QUOTED + "(?=[ \\t]*+:))",
            "(" + QUOTED + ")",
            "(-?\\d[\\d.eE+-]*+(?!" + WORD + "))",
            "((?:true|false|null)(?!" + WORD + "))",
            "(//[^\\r\\n]*+|/\\*(?s:.*?)(?:\\*/|\\z))",
            "([" + MARKS + "])",
            "(\"[^\\r\\n]*+|" + WORD + "++)"));

    public static List<Lexeme> in(String text) {
        List<Lexeme> tokens = new ArrayList<>();
        Matcher match = ANY.matcher(text);
        while (match.find()) {
            int group = 1;
            while (match.start(group) < 0) {
                group++;
            }
            tokens.add(new Lexeme(Kind.values()[group - 1], match.start(), match.group()));
        }
        return tokens;
    }

    /** The last token before an offset, comments aside. */
    static Optional<Lexeme> lastBefore(String text, int offset) {
        return in(text.substring(0, offset)).reversed().stream()
                .filter(token -> token.kind != Kind.COMMENT)
                .findFirst();
    }

    public int end() {
        return start + text.length();
    }
}
