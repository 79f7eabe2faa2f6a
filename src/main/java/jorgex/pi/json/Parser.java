package jorgex.pi.json;

import java.util.ArrayList;
import java.util.List;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.TokenStreamFactory;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.JsonNode;

/** Turns Jackson's tokens into {@link Node}s. An ObjectMapper would lose the offsets and slow every start. */
final class Parser {
    static final int MAX_DEPTH = 500;
    static final String BYTE_ORDER_MARK = "\uFEFF";

    /** The size of a file is bounded before it gets here, and depth is counted below. */
    private static final StreamReadConstraints AS_IN_JAVASCRIPT = StreamReadConstraints.builder()
            .maxNameLength(Integer.MAX_VALUE)
            .maxNumberLength(Integer.MAX_VALUE)
            .maxNestingDepth(MAX_DEPTH + 1)
            .build();

    private final String text;
    private final JsonParser tokens;

    private Parser(String text, JsonParser tokens) {
        this.text = text;
        this.tokens = tokens;
    }

    static Node parse(String text, Dialect dialect) {
        char[] characters = text.toCharArray();
        if (text.startsWith(BYTE_ORDER_MARK)) {
            if (!dialect.byteOrderMark) {
                throw new SyntaxException(Syntax.BYTE_ORDER_MARK, text, 0);
            }
            characters[0] = ' ';
        }
        try (JsonParser tokens = factory(dialect).createParser(ObjectReadContext.empty(), characters)) {
            Node root = new Parser(text, tokens).document();
            if (dialect.lineComments && !dialect.blockComments && text.contains("/*")) {
                rejectBlockComments(text);
            }
            return root;
        } catch (StreamReadException complaint) {
            throw SyntaxException.explain(complaint, text);
        }
    }

    private static JsonFactory factory(Dialect dialect) {
        return JsonFactory.builder()
                .streamReadConstraints(AS_IN_JAVASCRIPT)
                .disable(TokenStreamFactory.Feature.CANONICALIZE_PROPERTY_NAMES)
                .configure(JsonReadFeature.ALLOW_JAVA_COMMENTS, dialect.lineComments)
                .configure(JsonReadFeature.ALLOW_TRAILING_COMMA, dialect.trailingCommas)
                .build();
    }

    /** Jackson has one switch for both kinds of comment. */
    private static void rejectBlockComments(String text) {
        for (Comment comment : Comment.within(text, 0, text.length())) {
            if (!comment.endsWithLine()) {
                throw new SyntaxException(Syntax.BLOCK_COMMENT, text, comment.start());
            }
        }
    }

    private Node document() {
        if (tokens.nextToken() == null) {
            throw new SyntaxException(Syntax.EMPTY, text, 0);
        }
        Node root = node("", tokenStart(), 1);
        int rest = root.end();
        while (rest < text.length() && " \t\r\n".indexOf(text.charAt(rest)) >= 0) {
            rest++;
        }
        if (rest < text.length() && (text.charAt(rest) != '/' || tokens.nextToken() != null)) {
            throw new SyntaxException(Syntax.TRAILING_TEXT, text, rest);
        }
        return root;
    }

    private Node node(String key, int start, int depth) {
        int valueStart = tokenStart();
        JsonToken token = tokens.currentToken();
        if (!token.isStructStart()) {
            JsonNode value = scalar(token);
            return new Node(key, start, valueStart, tokenEnd(), value, List.of());
        }
        if (depth > MAX_DEPTH) {
            throw new SyntaxException(Syntax.TOO_DEEP, text, valueStart);
        }
        boolean isObject = token == JsonToken.START_OBJECT;
        List<Node> children = new ArrayList<>();
        while (!tokens.nextToken().isStructEnd()) {
            int childStart = tokenStart();
            String childKey = isObject ? tokens.currentName() : "";
            if (isObject) {
                tokens.nextToken();
            }
            children.add(node(childKey, childStart, depth + 1));
        }
        return Node.container(key, start, valueStart, tokenEnd(), isObject, children);
    }

    private JsonNode scalar(JsonToken token) {
        return switch (token) {
            case VALUE_STRING -> Json.of(tokens.getString());
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> Json.of(Double.parseDouble(tokens.getString()));
            case VALUE_TRUE, VALUE_FALSE -> Json.of(tokens.getBooleanValue());
            default -> Json.NULL;
        };
    }

    private int tokenEnd() {
        return (int) tokens.currentLocation().getCharOffset();
    }

    private int tokenStart() {
        return (int) tokens.currentTokenLocation().getCharOffset();
    }
}
