package jorgex.pi.json;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Finds credentials that are written out in a file. Unlike masking, which hides when in doubt, this must be sure. */
public final class WrittenKeys {
    private static final Pattern SECRET_NAME = Pattern.compile("(?i)" + Secrets.SECRET_WORD);
    private static final Pattern ISSUED = Pattern.compile("(?i)(?:" + Secrets.KNOWN_PREFIX + ")[\\w.-]{16,}+");
    private static final Pattern RANDOM =
            Pattern.compile("(?=.*\\d)(?=.*[a-z])(?:\\w[\\w.+/=-]{15,}+|(?=.*[A-Z])\\p{Alnum}{10,}+)");
    private static final Pattern URL_WITH_PASSWORD = Pattern.compile("://[^/\\s@:]++:[^\\s@/]++@");

    private WrittenKeys() {}

    /** The first member that holds one. */
    public static Optional<List<String>> firstIn(JsonNode value) {
        List<String> member = new ArrayList<>();
        return search(value, member) ? Optional.of(member) : Optional.empty();
    }

    /** Whether any text holds what only a provider's key looks like. */
    public static boolean areIssuedIn(String text) {
        return ISSUED.matcher(text)
                .results()
                .anyMatch(found -> found.group().chars().anyMatch(Character::isDigit));
    }

    private static boolean search(JsonNode value, List<String> member) {
        if (value.isString()) {
            return isKey(member.isEmpty() ? "" : member.getLast(), value.stringValue());
        }
        Stream<Map.Entry<String, JsonNode>> children = value.isArray()
                ? IntStream.range(0, value.size())
                        .mapToObj(index -> Map.entry(Integer.toString(index), value.get(index)))
                : value.propertyStream();
        return children.anyMatch(child -> {
            member.add(child.getKey());
            if (search(child.getValue(), member)) {
                return true;
            }
            member.removeLast();
            return false;
        });
    }

    /** Pi runs a value that starts with {@code !}, and fills in one that names a variable. */
    static boolean isKey(String name, String text) {
        return !text.startsWith("!")
                && !text.contains("$")
                && (ISSUED.matcher(text).find()
                        || URL_WITH_PASSWORD.matcher(text).find()
                        || (SECRET_NAME.matcher(name).find()
                                && RANDOM.matcher(text).matches()));
    }
}
