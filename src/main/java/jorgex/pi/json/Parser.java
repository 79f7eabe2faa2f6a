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
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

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
        if (token.isStructStart() && depth > MAX_DEPTH) {
            throw new SyntaxException(Syntax.TOO_DEEP, text, valueStart);
        }
        List<Node> children = token.isStructStart() ? new ArrayList<>() : List.of();
        JsonNode value = switch (token) {
            case START_OBJECT -> object(children, depth);
            case START_ARRAY -> array(children, depth);
            case VALUE_STRING -> Json.of(tokens.getString());
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> Json.of(Double.parseDouble(tokens.getString()));
            case VALUE_TRUE, VALUE_FALSE -> Json.of(tokens.getBooleanValue());
            default -> Json.NULL;
        };
        return new Node(key, start, valueStart, (int) tokens.currentLocation().getCharOffset(), value, children);
    }

    private ObjectNode object(List<Node> members, int depth) {
        ObjectNode object = Json.object();
        while (tokens.nextToken() != JsonToken.END_OBJECT) {
            String name = tokens.currentName();
            int start = tokenStart();
            tokens.nextToken();
            Node member = node(name, start, depth + 1);
            members.add(member);
            object.set(name, member.value());
        }
        return object;
    }

    private ArrayNode array(List<Node> items, int depth) {
        ArrayNode array = Json.array();
        while (tokens.nextToken() != JsonToken.END_ARRAY) {
            Node item = node(Integer.toString(items.size()), tokenStart(), depth + 1);
            items.add(item);
            array.add(item.value());
        }
        return array;
    }

    private int tokenStart() {
        return (int) tokens.currentTokenLocation().getCharOffset();
    }
}
