package jorgex.pi.json;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** Hides what may be a credential, by the name that it stands under or by its look. When in doubt, it hides. */
public final class Secrets {
    private static final String MASK = "••••••••";

    private static final String SECRET_WORD =
            "key|token(?!s)|secret|pass(?:w|phrase|$)|pwd|auth|credential|cookie|bearer";
    private static final Pattern SECRET_NAME =
            Pattern.compile("(?i)" + SECRET_WORD + "|^(?:headers|env|args|access|refresh|tokens)$|command|proxy");

    private static final String KNOWN_PREFIX = "\\b(?:sk|pk|gh[pousr]|xox[a-z])[-_]\\w|bearer\\s";
    private static final String MIXED_RUN = "(?<![a-z\\d])(?=[a-z]*+\\d)(?=\\d*+[a-z])[a-z\\d]{16}";
    private static final String UUID = "\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}";
    private static final String URL_WITH_LOGIN = "://[^/\\s@:]*+(?::[^\\s@]{0,200}+)?@";
    private static final String QUERY = "\\?[\\w.-]++=";
    private static final String ASSIGNMENT = "(?:" + SECRET_WORD + ")\\w{0,20}+\\W{0,3}[=:]";
    private static final Pattern SECRET_LOOK = Pattern.compile(
            "(?i)" + String.join("|", KNOWN_PREFIX, MIXED_RUN, UUID, URL_WITH_LOGIN, QUERY, ASSIGNMENT));

    private static final Pattern SECRET_COMMENT = Pattern.compile("(?i)[\"'=]|" + SECRET_WORD);

    private record Hidden(int start, int end, String replacement) {}

    private Secrets() {}

    /** A value as compact JSON that is safe to show. */
    public static String mask(String name, JsonNode value) {
        String text = Json.compact(value);
        return mask(text, Parser.parse(text, Dialect.STRICT), isSecretName(name));
    }

    public static boolean isSecretName(String name) {
        return SECRET_NAME.matcher(name).find();
    }

    static String mask(String text, Node root) {
        return mask(text, root, false);
    }

    private static String mask(String text, Node root, boolean underSecretName) {
        List<Hidden> hidden = new ArrayList<>();
        findValues(root, underSecretName, hidden);
        for (Comment comment : Comment.within(text, 0, text.length())) {
            String words = text.substring(comment.start(), comment.end());
            if (SECRET_COMMENT.matcher(words).find()
                    || SECRET_LOOK.matcher(words).find()) {
                String sameLines = "\n".repeat((int) words.lines().count() - 1);
                String replacement = comment.endsWithLine() ? "// " + MASK : "/* " + MASK + sameLines + " */";
                hidden.add(new Hidden(comment.start(), comment.end(), replacement));
            }
        }
        hidden.sort((one, other) -> Integer.compare(one.start, other.start));
        StringBuilder shown = new StringBuilder();
        int copied = 0;
        for (Hidden each : hidden) {
            shown.append(text, copied, each.start()).append(each.replacement());
            copied = each.end();
        }
        return shown.append(text, copied, text.length()).toString();
    }

    private static void findValues(Node node, boolean underSecretName, List<Hidden> hidden) {
        if (node.value().isString() || node.value().isNumber()) {
            String value = node.value().asString();
            boolean verdict = value.equals("allow") || value.equals("ask") || value.equals("deny");
            if (!verdict && (underSecretName || SECRET_LOOK.matcher(value).find())) {
                hidden.add(new Hidden(node.valueStart(), node.end(), '"' + MASK + '"'));
            }
        }
        for (Node child : node.children()) {
            findValues(child, underSecretName || isSecretName(child.key()), hidden);
        }
    }
}
