package jorgex.pi.json;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** What may be a credential, by the name that it stands under or by its look. When in doubt, it is hidden. */
public final class Secrets {
    static final String MASK = "••••••••";

    private static final int LONGEST_NAME = 120;

    static final String SECRET_WORD =
            "key(?!word)|token(?!s)|secret|pass(?:w|phrase|$)|pwd|auth|credential|cookie|bearer";
    private static final Pattern SECRET_NAME =
            Pattern.compile("(?i)" + SECRET_WORD + "|^(?:headers|env|args|access|refresh|tokens)$|command|proxy");

    static final String KNOWN_PREFIX = "\\b(?:sk|pk|gh[pousr]|xox[a-z]|hf|glpat|npm)[-_]\\w|(?-i:AIza)|bearer\\s";
    private static final String MIXED_RUN = "(?<![a-z\\d])(?=[a-z]*+\\d)(?=\\d*+[a-z])[a-z\\d]{16}";
    private static final String UUID = "\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}";
    private static final String URL_WITH_LOGIN = "://[^/\\s@:]*+(?::[^\\s@]{0,200}+)?@";
    private static final String GIT_WITH_LOGIN = ":(?!git@)[^\\s/:]{1,200}@[\\w.-]++[:/]";
    private static final String QUERY = "\\?[\\w.-]++=";
    private static final String ASSIGNMENT = "(?:" + SECRET_WORD + ")\\w{0,20}+\\W{0,3}[=:]";
    private static final Pattern SECRET_LOOK =
            Pattern.compile("(?i)" + String.join("|", KNOWN_PREFIX, MIXED_RUN, UUID));
    private static final Pattern SECRET_AFTER_SIGN =
            Pattern.compile("(?i)" + String.join("|", URL_WITH_LOGIN, GIT_WITH_LOGIN, QUERY, ASSIGNMENT));

    /** What announces that the next word is a secret: an option, a label or a header. */
    private static final Pattern ANNOUNCED =
            Pattern.compile("(?i)((?<![\\w-])(?:bearer|--?(?:token|password|secret|api-?key))"
                    + "|authorization[\"']?:\\s+\\w+|(?:api[-_]?key|token|secret|password)[\"']?(?::| ?=))\\s+\\S+");

    private Secrets() {}

    /** A value as compact JSON that is safe to show. */
    public static String mask(String name, JsonNode value) {
        return mask(List.of(name), value);
    }

    /** The same for a nested value, which is a secret if any name above it says so. */
    public static String mask(List<String> member, JsonNode value) {
        String text = Json.compact(value);
        return new MaskedText(text, member.stream().anyMatch(Secrets::isSecretName)).line(0);
    }

    /** Prose, with each word hidden that looks like a credential. A plain path is no secret, whatever its names. */
    public static String maskWords(String text) {
        return Stream.of(ANNOUNCED.matcher(text).replaceAll("$1 " + MASK).split(" ", -1))
                .map(word -> looksSecret(word) && !word.matches("[\"'(]?[.~]*/[^=@?]*") ? MASK : word)
                .collect(Collectors.joining(" "));
    }

    public static boolean mayBeIn(JsonNode value) {
        return mask(List.of(), value).contains(MASK);
    }

    /** A member's name, or other short text of the user's, fit to stand in a sentence. */
    public static String maskName(String name) {
        return looksSecret(name) ? MASK : name.length() > LONGEST_NAME ? name.substring(0, LONGEST_NAME) + "…" : name;
    }

    static boolean isSecretName(String name) {
        return SECRET_NAME.matcher(name).find();
    }

    static boolean looksSecret(String text) {
        return SECRET_LOOK.matcher(text).find()
                || ((text.contains(":") || text.contains("="))
                        && SECRET_AFTER_SIGN.matcher(text).find());
    }
}
