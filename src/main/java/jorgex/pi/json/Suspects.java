package jorgex.pi.json;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;

/** Finds the stretches of a JSON text that may have to be hidden, in their order. */
final class Suspects {
    private static final Pattern SECRET_COMMENT = Pattern.compile("(?i)[\"'=]|" + Secrets.SECRET_WORD);
    private static final List<Lexeme.Kind> SCALARS =
            List.of(Lexeme.Kind.STRING, Lexeme.Kind.NUMBER, Lexeme.Kind.LITERAL);
    private static final Pattern NOT_A_WORD = Pattern.compile("\\W+");

    private Suspects() {}

    static List<Suspect> in(String text, boolean underSecretName) {
        try {
            return inTree(text, Parser.parse(text, Dialect.LENIENT), underSecretName);
        } catch (SyntaxException _) {
            return inTokens(Lexeme.in(text));
        }
    }

    private static List<Suspect> inTree(String text, Node root, boolean underSecretName) {
        List<Suspect> suspects = new ArrayList<>();
        findValues(text, root, underSecretName, suspects);
        for (Comment comment : Comment.within(text, 0, text.length())) {
            String words = text.substring(comment.start(), comment.end());
            suspects.add(Suspect.comment(
                    comment.start(), words, () -> SECRET_COMMENT.matcher(words).find() || Secrets.looksSecret(words)));
        }
        suspects.sort(Comparator.comparingInt(Suspect::start));
        return suspects;
    }

    private static void findValues(String text, Node node, boolean underSecretName, List<Suspect> suspects) {
        if (node.value().isString() || node.value().isNumber()) {
            suspects.add(Suspect.string(node.valueStart(), node.end(), () -> isSecret(node, underSecretName)));
        } else if (!node.children().isEmpty()) {
            boolean holdsSecrets = underSecretName || Secrets.isSecretName(node.key());
            for (Node child : node.children()) {
                // A policy's rules are member names, and a rule may spell out a whole command.
                if (node.value().isObject()) {
                    int end = Comment.endOfString(text, child.start());
                    suspects.add(Suspect.string(child.start(), end, () -> Secrets.looksSecret(child.key())));
                }
                findValues(text, child, holdsSecrets, suspects);
            }
        }
    }

    private static boolean isSecret(Node scalar, boolean underSecretName) {
        String value = scalar.value().asString();
        boolean isVerdict = value.equals("allow") || value.equals("ask") || value.equals("deny");
        return !isVerdict
                && (underSecretName
                        || Secrets.isSecretName(scalar.key())
                        || (Secrets.looksSecret(value) && !isReceiptHash(scalar.key(), value)));
    }

    private static boolean isReceiptHash(String name, String value) {
        return (name.equals("sha256") || name.equals("configSha256")) && value.matches("[0-9a-f]{64}");
    }

    /**
     * Without a tree, a value is shown only after a harmless name. A broken file does not say where an object ends, so
     * once a secret name leads to anything but one plain value, every later value is hidden.
     */
    private static List<Suspect> inTokens(List<Lexeme> tokens) {
        List<Suspect> suspects = new ArrayList<>();
        boolean afterHarmlessName = false;
        boolean inDoubt = false;
        Deque<String> open = new ArrayDeque<>();
        for (int index = 0; index < tokens.size(); index++) {
            Lexeme token = tokens.get(index);
            Lexeme.Kind kind = token.kind();
            switch (token.text()) {
                case "{", "[" -> open.push(token.text());
                case "}", "]" -> open.poll();
                default -> {}
            }
            boolean mayBeAValue = textAt(tokens, index - 1).equals(":") || (inDoubt && !"{".equals(open.peek()));
            boolean isName = kind == Lexeme.Kind.NAME && !mayBeAValue;
            boolean mayBeShown = isName || (afterHarmlessName && !inDoubt);
            switch (kind) {
                case PUNCTUATION, LITERAL -> {}
                case COMMENT -> suspects.add(Suspect.comment(token.start(), token.text(), () -> true));
                case STRAY -> suspects.add(stray(token));
                case NAME, STRING, NUMBER ->
                    suspects.add(Suspect.string(
                            token.start(), token.end(), () -> !mayBeShown || Secrets.looksSecret(token.text())));
            }
            if (kind != Lexeme.Kind.COMMENT && !isPlainValue(tokens, index) && mayNameASecret(token.text())) {
                afterHarmlessName = false;
                inDoubt |= !(isName && isPlainValue(tokens, index + 2));
            } else if (isName || kind == Lexeme.Kind.STRAY) {
                afterHarmlessName = isName;
            }
        }
        return suspects;
    }

    /** A lost quote can run a name together with its neighbours, and an escape can spell any name. */
    private static boolean mayNameASecret(String text) {
        return text.contains("\\u") || NOT_A_WORD.splitAsStream(text).anyMatch(Secrets::isSecretName);
    }

    private static boolean isPlainValue(List<Lexeme> tokens, int index) {
        return textAt(tokens, index - 1).equals(":")
                && textAt(tokens, index + 1).matches("[,}]")
                && SCALARS.contains(tokens.get(index).kind());
    }

    private static String textAt(List<Lexeme> tokens, int index) {
        return index >= 0 && index < tokens.size() ? tokens.get(index).text() : "";
    }

    /** The quotes stay as they were, since a missing one may be the fault that the reader is looking for. */
    private static Suspect stray(Lexeme token) {
        String opening = (token.text().startsWith("\"") ? "\"" : "") + Secrets.MASK;
        return new Suspect(token.start(), token.end(), opening, "", () -> true);
    }
}
