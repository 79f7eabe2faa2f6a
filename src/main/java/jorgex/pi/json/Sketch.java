package jorgex.pi.json;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * The shape that a file's reader wants, drawn as JSON.
 *
 * <p>In an object, a name may list several members, {@code !} marks one that is required and {@code *} stands for all
 * others. A list holds the sketch of its items. A string gives alternatives, parted by {@code |}: one of the {@link
 * #KINDS}, or else that very value.
 */
public final class Sketch {
    private record Kind(String words, Predicate<JsonNode> test) {}

    private static final String LEFT_OUT = "left out";

    private static final Map<String, Kind> KINDS = Map.of(
            "string", new Kind("a string", JsonNode::isString),
            "filled",
                    new Kind(
                            "a string that is not empty",
                            value -> !value.stringValue("").isEmpty()),
            "number", new Kind("a number", JsonNode::isNumber),
            "positive", new Kind("a number above 0", value -> value.isNumber() && value.doubleValue() > 0),
            "count",
                    new Kind("a whole number of 1 or more", value -> value.isIntegralNumber() && value.longValue() > 0),
            "boolean", new Kind("true or false", JsonNode::isBoolean),
            "object", new Kind("an object", JsonNode::isObject),
            "list", new Kind("a list", JsonNode::isArray),
            "any", new Kind("anything", _ -> true),
            "nothing", new Kind(LEFT_OUT, _ -> false));

    private static final String OTHERS = "*";

    /**
     * A place where a value departs from the sketch.
     *
     * @param wanted completes "It must be ..."
     */
    public record Misfit(List<String> member, boolean isMissing, String wanted) {
        public boolean isUnwanted() {
            return wanted.equals(LEFT_OUT);
        }
    }

    private final List<Kind> kinds;
    private final Map<String, Sketch> parts = new LinkedHashMap<>();
    private final List<String> required = new ArrayList<>();

    private Sketch(JsonNode drawing) {

        kinds = Stream.of(drawing.stringValue(drawing.isArray() ? "list" : "object")
                        .split("\\|", -1))
                .map(word -> KINDS.containsKey(word) ? KINDS.get(word) : exactly(word))
                .toList();
        if (drawing.isArray()) {
            parts.put(OTHERS, new Sketch(drawing.get(0)));
        }
        for (Map.Entry<String, JsonNode> member : drawing.properties()) {
            Sketch part = new Sketch(member.getValue());
            for (String name : member.getKey().split(" ", -1)) {
                parts.put(name.replace("!", ""), part);
                if (name.endsWith("!")) {
                    required.add(name.replace("!", ""));
                }
            }
        }
    }

    /** The drawing may write its quotes as apostrophes. */
    public static Sketch of(String drawing) {
        return new Sketch(
                JsonDocument.parse(drawing.replace('\'', '"'), Dialect.STRICT).value());
    }

    /** The members that it names, each with its own sketch. */
    public Map<String, Sketch> members() {
        Map<String, Sketch> named = new LinkedHashMap<>(parts);
        named.remove(OTHERS);
        return named;
    }

    public boolean fits(JsonNode value) {
        return misfitsIn(value).isEmpty();
    }

    public List<Misfit> misfitsIn(JsonNode value) {
        List<Misfit> misfits = new ArrayList<>();
        compare(value, new ArrayList<>(), misfits);
        return misfits;
    }

    private void compare(JsonNode value, List<String> member, List<Misfit> misfits) {
        if (!admits(value)) {
            misfits.add(new Misfit(List.copyOf(member), value.isMissingNode(), wanted()));
            return;
        }
        for (String name : value.isArray() ? indexesOf(value) : namesIn(value)) {
            Sketch part = parts.getOrDefault(name, parts.get(OTHERS));
            if (part != null) {
                member.add(name);
                part.compare(value.isArray() ? value.get(Integer.parseInt(name)) : value.path(name), member, misfits);
                member.removeLast();
            }
        }
    }

    private Collection<String> namesIn(JsonNode object) {
        Set<String> names = new LinkedHashSet<>(required);
        names.addAll(object.propertyNames());
        return names;
    }

    private static List<String> indexesOf(JsonNode list) {
        return IntStream.range(0, list.size()).mapToObj(Integer::toString).toList();
    }

    private boolean admits(JsonNode value) {
        for (Kind kind : kinds) {
            if (kind.test().test(value)) {
                return !value.isMissingNode();
            }
        }
        return false;
    }

    private String wanted() {
        List<String> words = kinds.stream().map(Kind::words).toList();
        return words.size() == 1
                ? words.getFirst()
                : String.join(", ", words.subList(0, words.size() - 1)) + " or " + words.getLast();
    }

    private static Kind exactly(String word) {
        return List.of("true", "false", "null", "0", "1").contains(word)
                ? new Kind(word, JsonDocument.parse(word, Dialect.STRICT).value()::equals)
                : new Kind('"' + word + '"', Json.of(word)::equals);
    }
}
