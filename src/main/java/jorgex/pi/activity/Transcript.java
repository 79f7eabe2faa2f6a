package jorgex.pi.activity;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.function.Predicate;
import jorgex.pi.json.Json;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Reads parts of a session's lines, in memory that grows with neither the file nor its longest line. */
public final class Transcript {
    private static final int CHUNK = 1 << 16;
    private static final JsonFactory PARSERS = new JsonFactory();
    private static final Set<String> HEADER = Set.of("type", "id", "timestamp", "cwd", "parentSession");

    /** Told of each line that was wanted, and of each stretch that was passed. */
    public interface Reader {
        /** Returns whether to go on. */
        boolean take(JsonNode entry);

        default void passed(int bytes) {}
    }

    private Transcript() {}

    /** An empty object unless the file is a session, and can be read. */
    public static JsonNode headerOf(Path file) {
        try {
            return readHeader(file);
        } catch (IOException _) {
            return Json.object();
        }
    }

    /** An empty object if the file is not a session. */
    public static JsonNode readHeader(Path file) throws IOException {
        try (InputStream stream = Files.newInputStream(file)) {
            JsonNode header = entryOf(
                    PARSERS.createParser(ObjectReadContext.empty(), stream.readNBytes(1 << 13)), HEADER, Set.of());
            return header.path("type").stringValue("").equals("session") ? header : Json.object();
        }
    }

    /**
     * Parses only the lines that hold the needle, and of those only the members of the kept names. An object of a name
     * to open is read in the same way. A line that is cut off or broken is passed over.
     */
    public static void read(Path file, String needle, Set<String> kept, Set<String> opened, Reader reader)
            throws IOException {
        try (InputStream stream = Files.newInputStream(file)) {
            byte[] chunk = new byte[CHUNK];
            int length = 0;
            long lineStart = 0;
            boolean isWanted = false;
            for (long seen = 0; ; ) {
                // A chunk begins with the line that the last one cut, or with enough of it for a needle on the seam.
                long base = seen - lineStart < CHUNK / 2 ? lineStart : seen - needle.length();
                int carried = (int) (seen - base);
                System.arraycopy(chunk, length - carried, chunk, 0, carried);
                length = carried + stream.readNBytes(chunk, carried, CHUNK - carried);
                boolean isLast = base + length <= seen;
                String text = new String(chunk, 0, length, StandardCharsets.ISO_8859_1);
                for (int at = 0; at < length; ) {
                    int newline = text.indexOf('\n', at);
                    int end = newline < 0 ? length : newline;
                    isWanted |= text.indexOf(needle, at, end) >= 0;
                    if (newline >= 0 || isLast) {
                        if (isWanted) {
                            JsonParser line = lineStart >= base
                                    ? PARSERS.createParser(ObjectReadContext.empty(), chunk, at, end - at)
                                    : PARSERS.createParser(ObjectReadContext.empty(), streamOf(file, lineStart));
                            JsonNode entry = entryOf(line, kept, opened);
                            if (!entry.isEmpty() && !reader.take(entry)) {
                                return;
                            }
                        }
                        lineStart = base + end + 1;
                        isWanted = false;
                    }
                    at = end + 1;
                }
                if (isLast) {
                    return;
                }
                reader.passed((int) (base + length - seen));
                seen = base + length;
            }
        }
    }

    private static InputStream streamOf(Path file, long offset) throws IOException {
        InputStream stream = Files.newInputStream(file);
        stream.skipNBytes(offset);
        return stream;
    }

    private static JsonNode entryOf(JsonParser line, Set<String> kept, Set<String> opened) {
        try (line) {
            return line.nextToken() == JsonToken.START_OBJECT ? membersOf(line, kept::contains, opened) : Json.object();
        } catch (JacksonException _) {
            return Json.object();
        }
    }

    private static JsonNode membersOf(JsonParser line, Predicate<String> isKept, Set<String> opened) {
        ObjectNode object = Json.object();
        for (String name = line.nextName(); name != null; name = line.nextName()) {
            if (line.nextToken() == JsonToken.START_OBJECT && opened.contains(name)) {
                object.set(name, membersOf(line, isKept, Set.of()));
            } else if (isKept.test(name)) {
                object.set(name, valueOf(line));
            } else {
                line.skipChildren();
            }
        }
        return object;
    }

    private static JsonNode valueOf(JsonParser line) {
        return switch (line.currentToken()) {
            case START_OBJECT -> membersOf(line, _ -> true, Set.of());
            case START_ARRAY -> {
                ArrayNode items = Json.array();
                while (line.nextToken() != JsonToken.END_ARRAY) {
                    items.add(valueOf(line));
                }
                yield items;
            }
            case VALUE_STRING -> Json.of(line.getString());
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> Json.of(line.getDoubleValue());
            default -> Json.of(line.currentToken() == JsonToken.VALUE_TRUE);
        };
    }
}
