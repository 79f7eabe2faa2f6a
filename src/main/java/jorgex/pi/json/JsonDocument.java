package jorgex.pi.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * A JSON text and its value. Edits return a new document in which every other character is as it was.
 *
 * <p>A path is a list of member names, or of indexes written as strings.
 */
public final class JsonDocument {
    private final String text;
    private final Dialect dialect;
    private final Node root;

    // Both are made when a place is first asked for. A check may ask for thousands.
    private final IdentityHashMap<Node, Map<String, Node>> membersByName = new IdentityHashMap<>();
    private @Nullable Lines lines;

    private JsonDocument(String text, Dialect dialect, Node root) {
        this.text = text;
        this.dialect = dialect;
        this.root = root;
    }

    /** Throws a {@link SyntaxException} if the dialect rejects the text. */
    public static JsonDocument parse(String text, Dialect dialect) {
        return new JsonDocument(text, dialect, Parser.parse(text, dialect));
    }

    /** Also rejects bytes that are not UTF-8, since they would not survive a rewrite. */
    public static JsonDocument parse(byte[] bytes, Dialect dialect) {
        String text = new String(bytes, UTF_8);
        // A strict decoder is two more passes, so it is asked only about a text that shows the sign of a fault.
        if (text.indexOf('\uFFFD') >= 0) {
            CharBuffer sound = CharBuffer.allocate(bytes.length);
            if (UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes), sound, true).isError()) {
                throw new SyntaxException(Syntax.NOT_UTF_8, text, sound.position());
            }
        }
        return parse(text, dialect);
    }

    public String text() {
        return text;
    }

    Node root() {
        return root;
    }

    /** The whole value, which callers must not modify. */
    public JsonNode value() {
        return root.value();
    }

    /** The value at a path, or Java's null if there is none. A JSON null is a value. */
    public @Nullable JsonNode at(List<String> path) {
        Node node = find(path);
        return node == null ? null : node.value();
    }

    /** Where a member starts or, if it is missing, where its nearest ancestor does. */
    public synchronized Position positionOf(List<String> path) {
        Node node = root;
        for (String step : path) {
            Node child = node.value().isObject()
                    ? membersByName.computeIfAbsent(node, Node::membersByName).get(step)
                    : node.child(step);
            if (child == null) {
                break;
            }
            node = child;
        }
        if (lines == null) {
            lines = new Lines(text);
        }
        return lines.positionOf(node.start());
    }

    /** Whether this is an object with nothing in or about it. A comment is content. */
    public boolean isVacant(List<String> path) {
        Node node = find(path);
        if (node == null || !node.value().isObject() || !node.children().isEmpty()) {
            return false;
        }
        return path.isEmpty()
                ? Comment.within(text, 0, text.length()).isEmpty()
                : Comment.within(text, node.start(), node.end()).isEmpty();
    }

    /** The white space between the braces of a vacant object. */
    public @Nullable String vacancy(List<String> path) {
        Node node = find(path);
        return node != null && node.children().isEmpty() && insideOf(node).isBlank() ? insideOf(node) : null;
    }

    /** Sets a member of an existing object, in place or as its last. */
    public JsonDocument with(List<String> path, JsonNode value) {
        Node old = find(path);
        String written = Json.compact(value);
        Splicer.Written result = old == null
                ? new Splicer(text, root, owner(path)).insert(Json.compact(Json.of(path.getLast())), written)
                : new Splicer.Written(
                        text.substring(0, old.valueStart()) + written + text.substring(old.end()),
                        old.start(),
                        old.valueStart());
        String key = existing(parentOf(path)).value().isArray() ? "" : path.getLast();
        Node member = Parser.parse(written, dialect).asMember(key, result.memberStart(), result.valueStart());
        return edited(result.text(), path, member);
    }

    /**
     * Removes an existing member, and keeps the comments in and around it.
     *
     * @param vacancy the white space to leave between the braces if the member was all that they held
     */
    public JsonDocument without(List<String> path, String vacancy) {
        Node owner = owner(path);
        return edited(new Splicer(text, root, owner).remove(owner.indexOf(path.getLast()), vacancy), path, null);
    }

    /** Adds an item to the end of an existing list. */
    public JsonDocument withItem(List<String> list, JsonNode item) {
        String written = Json.compact(item);
        return parse(
                new Splicer(text, root, existing(list)).append(written, written).text(), dialect);
    }

    /** Removes the last item of a list that equals this one, which must be there. */
    public JsonDocument withoutItem(List<String> list, JsonNode item, String vacancy) {
        Node owner = existing(list);
        int index = owner.value().valueStream().toList().lastIndexOf(item);
        return parse(new Splicer(text, root, owner).remove(index, vacancy), dialect);
    }

    /** What takes an existing member or list item out of the text, and keeps the comments in and around it. */
    public List<Splice> removalOf(List<String> path) {
        Node owner = existing(parentOf(path));
        return Splice.aroundComments(text, new Splicer(text, root, owner).remove(owner.indexOf(path.getLast()), ""));
    }

    /** What gives an existing member another name, in its place. */
    public Splice renamingOf(List<String> path, String name) {
        int start = existing(path).start();
        return new Splice(start, text.substring(start, Comment.endOfString(text, start)), Json.compact(Json.of(name)));
    }

    /** What makes an existing value the one item of a list. */
    public List<Splice> wrappingOf(List<String> path) {
        Node node = existing(path);
        return List.of(new Splice(node.end(), "", "]"), new Splice(node.valueStart(), "", "["));
    }

    /** What turns this text into that of an edited document with the same comments. */
    public List<Splice> differenceTo(JsonDocument edited) {
        return Splice.aroundComments(text, edited.text);
    }

    public static List<String> parentOf(List<String> path) {
        return path.subList(0, path.size() - 1);
    }

    private JsonDocument edited(String newText, List<String> path, @Nullable Node member) {
        return new JsonDocument(newText, dialect, root.edited(path, member, newText.length() - text.length()));
    }

    private String insideOf(Node container) {
        return text.substring(container.valueStart() + 1, container.end() - 1);
    }

    private Node existing(List<String> path) {
        return Objects.requireNonNull(find(path));
    }

    private Node owner(List<String> path) {
        Node owner = find(parentOf(path));
        if (owner == null || !owner.value().isObject()) {
            throw new IllegalArgumentException("No object holds " + path);
        }
        return owner;
    }

    private @Nullable Node find(List<String> path) {
        Node node = root;
        for (int depth = 0; node != null && depth < path.size(); depth++) {
            node = node.child(path.get(depth));
        }
        return node;
    }
}
