package jorgex.pi.json;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Hides what may be a credential, by the name that it stands under or by its look. When in doubt, it hides. */
public final class Secrets {
    private static final String MASK = "••••••••";

    private static final int LONGEST_NAME = 120;

    static final String SECRET_WORD =
            "key(?!word)|token(?!s)|secret|pass(?:w|phrase|$)|pwd|auth|credential|cookie|bearer";
    private static final Pattern SECRET_NAME =
            Pattern.compile("(?i)" + SECRET_WORD + "|^(?:headers|env|args|access|refresh|tokens)$|command|proxy");

    static final String KNOWN_PREFIX = "\\b(?:sk|pk|gh[pousr]|xox[a-z]|hf|glpat|npm)[-_]\\w|AIza|bearer\\s";
    private static final String MIXED_RUN = "(?<![a-z\\d])(?=[a-z]*+\\d)(?=\\d*+[a-z])[a-z\\d]{16}";
    private static final String UUID = "\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}";
    private static final String URL_WITH_LOGIN = "://[^/\\s@:]*+(?::[^\\s@]{0,200}+)?@";
    private static final String QUERY = "\\?[\\w.-]++=";
    private static final String ASSIGNMENT = "(?:" + SECRET_WORD + ")\\w{0,20}+\\W{0,3}[=:]";
    private static final Pattern SECRET_LOOK =
            Pattern.compile("(?i)" + String.join("|", KNOWN_PREFIX, MIXED_RUN, UUID));
    private static final Pattern SECRET_AFTER_SIGN =
            Pattern.compile("(?i)" + String.join("|", URL_WITH_LOGIN, QUERY, ASSIGNMENT));

    private static final Pattern SECRET_COMMENT = Pattern.compile("(?i)[\"'=]|" + SECRET_WORD);
    private static final List<Token.Kind> SCALARS = List.of(Token.Kind.STRING, Token.Kind.NUMBER, Token.Kind.LITERAL);
    private static final Pattern NOT_A_WORD = Pattern.compile("\\W+");

    /**
     * A text that is safe to show, line for line.
     *
     * @param place where the offset that was asked about has gone
     */
    public record Masked(String text, int place) {}

    private record Hidden(int start, int end, String replacement) {}

    private Secrets() {}

    /** A value as compact JSON that is safe to show. */
    public static String mask(String name, JsonNode value) {
        return mask(List.of(name), value);
    }

    /** The same for a nested value, which is a secret if any name above it says so. */
    public static String mask(List<String> member, JsonNode value) {
        String text = Json.compact(value);
        return hide(
                        text,
                        inTree(
                                text,
                                Parser.parse(text, Dialect.STRICT),
                                member.stream().anyMatch(Secrets::isSecretName)),
                        0)
                .text();
    }

    /** Prose, with each word hidden that looks like a credential. A plain path is no secret, whatever its names. */
    public static String maskWords(String text) {
        return Stream.of(text.replaceAll("(?i)\\b(bearer|--?(?:token|password|api-?key))\\s+\\S+", "$1 " + MASK)
                        .split(" ", -1))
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

    /** A whole file, whether or not it parses. */
    public static Masked mask(String text, int place) {
        try {
            return hide(text, inTree(text, Parser.parse(text, Dialect.LENIENT), false), place);
        } catch (SyntaxException _) {
            return hide(text, inTokens(Token.in(text)), place);
        }
    }

    private static boolean isSecretName(String name) {
        return SECRET_NAME.matcher(name).find();
    }

    static String mask(String text, Node root) {
        return hide(text, inTree(text, root, false), 0).text();
    }

    private static Masked hide(String text, List<Hidden> hidden, int place) {
        StringBuilder shown = new StringBuilder();
        int copied = 0;
        int moved = place;
        for (Hidden each : hidden) {
            shown.append(text, copied, each.start());
            if (place >= each.start()) {
                moved = shown.length()
                        + (place < each.end() ? 0 : each.replacement().length() + place - each.end());
            }
            shown.append(each.replacement());
            copied = each.end();
        }
        return new Masked(shown.append(text, copied, text.length()).toString(), moved);
    }

    private static List<Hidden> inTree(String text, Node root, boolean underSecretName) {
        List<Hidden> hidden = new ArrayList<>();
        findValues(text, root, underSecretName, hidden);
        for (Comment comment : Comment.within(text, 0, text.length())) {
            String words = text.substring(comment.start(), comment.end());
            if (SECRET_COMMENT.matcher(words).find() || looksSecret(words)) {
                hidden.add(new Hidden(comment.start(), comment.end(), hiddenComment(words)));
            }
        }
        hidden.sort((one, other) -> Integer.compare(one.start, other.start));
        return hidden;
    }

    private static void findValues(String text, Node node, boolean underSecretName, List<Hidden> hidden) {
        if (node.value().isString() || node.value().isNumber()) {
            String value = node.value().asString();
            boolean verdict = value.equals("allow") || value.equals("ask") || value.equals("deny");
            if (!verdict && (underSecretName || (looksSecret(value) && !isReceiptHash(node.key(), value)))) {
                hidden.add(new Hidden(node.valueStart(), node.end(), '"' + MASK + '"'));
            }
        }
        for (Node child : node.children()) {
            // A policy's rules are member names, and a rule may spell out a whole command.
            if (node.value().isObject() && looksSecret(child.key())) {
                hidden.add(new Hidden(child.start(), Comment.endOfString(text, child.start()), '"' + MASK + '"'));
            }
            findValues(text, child, underSecretName || isSecretName(child.key()), hidden);
        }
    }

    /**
     * Without a tree, a value is shown only after a harmless name. A broken file does not say where an object ends, so
     * once a secret name leads to anything but one plain value, every later value is hidden.
     */
    private static List<Hidden> inTokens(List<Token> tokens) {
        List<Hidden> hidden = new ArrayList<>();
        boolean afterHarmlessName = false;
        boolean inDoubt = false;
        Deque<String> open = new ArrayDeque<>();
        for (int index = 0; index < tokens.size(); index++) {
            Token token = tokens.get(index);
            Token.Kind kind = token.kind();
            switch (token.text()) {
                case "{", "[" -> open.push(token.text());
                case "}", "]" -> open.poll();
                default -> {}
            }
            boolean mayBeAValue = textAt(tokens, index - 1).equals(":") || (inDoubt && !"{".equals(open.peek()));
            boolean isName = kind == Token.Kind.NAME && !mayBeAValue;
            boolean shown = switch (kind) {
                case PUNCTUATION, LITERAL -> true;
                case COMMENT, STRAY -> false;
                case NAME, STRING, NUMBER -> (isName || (afterHarmlessName && !inDoubt)) && !looksSecret(token.text());
            };
            if (!shown) {
                hidden.add(new Hidden(token.start(), token.end(), hiddenToken(token)));
            }
            if (kind != Token.Kind.COMMENT && !isPlainValue(tokens, index) && mayNameASecret(token.text())) {
                afterHarmlessName = false;
                inDoubt |= !(isName && isPlainValue(tokens, index + 2));
            } else if (isName || kind == Token.Kind.STRAY) {
                afterHarmlessName = isName;
            }
        }
        return hidden;
    }

    /** A lost quote can run a name together with its neighbours, and an escape can spell any name. */
    private static boolean mayNameASecret(String text) {
        return text.contains("\\u") || NOT_A_WORD.splitAsStream(text).anyMatch(Secrets::isSecretName);
    }

    private static boolean isPlainValue(List<Token> tokens, int index) {
        return textAt(tokens, index - 1).equals(":")
                && textAt(tokens, index + 1).matches("[,}]")
                && SCALARS.contains(tokens.get(index).kind());
    }

    private static String textAt(List<Token> tokens, int index) {
        return index >= 0 && index < tokens.size() ? tokens.get(index).text() : "";
    }

    /** The quotes stay as they were, since a missing one may be the fault that the reader is looking for. */
    private static String hiddenToken(Token token) {
        return switch (token.kind()) {
            case COMMENT -> hiddenComment(token.text());
            case STRAY -> token.text().startsWith("\"") ? '"' + MASK : MASK;
            default -> '"' + MASK + '"';
        };
    }

    private static String hiddenComment(String comment) {
        String sameLines = "\n".repeat((int) comment.lines().count() - 1);
        return comment.startsWith("//") ? "// " + MASK : "/* " + MASK + sameLines + " */";
    }

    private static boolean looksSecret(String text) {
        return SECRET_LOOK.matcher(text).find()
                || ((text.contains(":") || text.contains("="))
                        && SECRET_AFTER_SIGN.matcher(text).find());
    }

    private static boolean isReceiptHash(String name, String value) {
        return (name.equals("sha256") || name.equals("configSha256")) && value.matches("[0-9a-f]{64}");
    }
}
