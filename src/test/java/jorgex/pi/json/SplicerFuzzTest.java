package jorgex.pi.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static jorgex.pi.Sandbox.MAPPER;
import static jorgex.pi.json.JsonDocumentTest.comments;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import jorgex.pi.faults.Mangler;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import tools.jackson.databind.JsonNode;

class SplicerFuzzTest {
    private static final JsonNode SAMPLE = MAPPER.readTree("""
            {"a": 1.50, "b": {}, "c": {"d": "// \\" }"}, "e": [1, {"f": null}, []], "g": true}""");
    private static final Mangler MANGLER =
            Mangler.knowing("{", "}", "[", "]", ",", ":", "\"", "//", "/*", "*/", "/**/", "\"a\":0,", "1e999", "\\u");
    private static final JsonNode ADDED = Json.of("added by the test");
    private static final int MOST_CONTAINERS = 8;

    @Property(seed = "1")
    void anyBytesAreRefusedOrCanBeEditedAnywhere(@ForAll Random random, @ForAll Dialect dialect) {
        byte[] bytes =
                MANGLER.mangle(new Typist(random, dialect).file(SAMPLE), random).getBytes(UTF_8);
        if (bytes.length > 0 && random.nextInt(10) == 0) {
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
        }
        check(bytes, dialect);
    }

    static void check(byte[] bytes, Dialect dialect) {
        JsonDocument document;
        try {
            document = JsonDocument.parse(bytes, dialect);
        } catch (SyntaxException fault) {
            assertThat(fault.position().line()).isBetween(1, bytes.length + 1);
            return;
        }
        assertThat(document.text().getBytes(UTF_8)).isEqualTo(bytes);
        containersIn(document.value(), List.of()).limit(MOST_CONTAINERS).forEach(path -> {
            insertAndRemove(document, path, dialect);
            removeEachMember(document, path, dialect);
        });
    }

    private static void insertAndRemove(JsonDocument before, List<String> path, Dialect dialect) {
        String vacancy = Objects.requireNonNullElse(before.vacancy(path), "");
        boolean isList = before.at(path).isArray();
        List<String> member = under(path, isList ? "" + before.at(path).size() : ADDED.stringValue());

        JsonDocument edited = isList ? before.withItem(path, ADDED) : before.with(member, ADDED);

        assertThat(edited.root()).as(before.text()).isEqualTo(Parser.parse(edited.text(), dialect));
        assertThat(edited.at(member)).as(before.text()).isEqualTo(ADDED);
        assertOnlyAdds(before.text(), edited.text());
        assertThat((isList ? edited.withoutItem(path, ADDED, vacancy) : edited.without(member, vacancy)).text())
                .isEqualTo(before.text());
    }

    private static void removeEachMember(JsonDocument before, List<String> path, Dialect dialect) {
        for (String name : before.at(path).propertyNames()) {
            JsonDocument after = before.without(under(path, name), "");

            assertThat(after.root()).as(before.text()).isEqualTo(Parser.parse(after.text(), dialect));
            assertThat(comments(after)).as(before.text()).isEqualTo(comments(before));
            before.at(path).properties().stream()
                    .filter(other -> !other.getKey().equals(name))
                    .forEach(other ->
                            assertThat(after.at(under(path, other.getKey()))).isEqualTo(other.getValue()));
        }
    }

    private static void assertOnlyAdds(String before, String after) {
        int at = 0;
        for (int index = 0; index < before.length() && at >= 0; index++) {
            int found = after.indexOf(before.charAt(index), at);
            at = found < 0 ? -1 : found + 1;
        }
        assertThat(at).as("%s is all within %s", before, after).isNotNegative();
    }

    private static Stream<List<String>> containersIn(JsonNode value, List<String> path) {
        Stream<List<String>> inner = value.isObject()
                ? value.propertyStream().flatMap(each -> containersIn(each.getValue(), under(path, each.getKey())))
                : Stream.iterate(0, index -> index < value.size(), index -> index + 1)
                        .flatMap(index -> containersIn(value.get(index), under(path, "" + index)));
        return value.isContainer() ? Stream.concat(Stream.of(path), inner) : Stream.empty();
    }

    private static List<String> under(List<String> path, String name) {
        return Stream.concat(path.stream(), Stream.of(name)).toList();
    }
}
