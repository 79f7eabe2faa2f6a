package jorgex.pi.json;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static jorgex.pi.Sandbox.MAPPER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.List;
import java.util.Objects;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class JsonDocumentTest {
    private static final JsonNode SAMPLE = MAPPER.readTree("""
            {"a": 1, "empty": {}, "one": {"b": "// \\" }"}, "list": [1, {"c": null}], "z": true}""");

    @Property(seed = "1", tries = 2000)
    void removingWhatWasInsertedRestoresTheText(@ForAll Random random, @ForAll Dialect dialect) {
        JsonDocument before = typed(random, dialect);
        List<String> member = List.of(List.of("new"), List.of("empty", "new"), List.of("one", "new"))
                .get(random.nextInt(3));
        String vacancy = Objects.requireNonNullElse(before.vacancy(JsonDocument.parentOf(member)), "");

        JsonDocument edited = before.with(member, Json.of("x"));

        assertThat(edited.root()).isEqualTo(Parser.parse(edited.text(), dialect));
        assertThat(edited.at(member)).isEqualTo(Json.of("x"));
        assertThat(edited.without(member, vacancy).text()).isEqualTo(before.text());
    }

    @Property(seed = "2", tries = 2000)
    void removingAnyMemberKeepsTheOthersAndEveryComment(@ForAll Random random, @ForAll Dialect dialect) {
        JsonDocument before = typed(random, dialect);
        String name = List.copyOf(SAMPLE.propertyNames()).get(random.nextInt(SAMPLE.size()));

        JsonDocument after = before.without(List.of(name), "");

        assertThat(after.root()).isEqualTo(Parser.parse(after.text(), dialect));
        assertThat(after.value()).isEqualTo(((ObjectNode) before.value().deepCopy()).without(name));
        assertThat(comments(after)).isEqualTo(comments(before));
    }

    @Property(seed = "4", tries = 500)
    void aReplacedValueLeavesATreeThatMatchesTheText(@ForAll Random random, @ForAll Dialect dialect) {
        JsonDocument edited = typed(random, dialect).with(List.of("list", "0"), SAMPLE);

        assertThat(edited.root()).isEqualTo(Parser.parse(edited.text(), dialect));
    }

    @Property(seed = "3", tries = 3000)
    void aDamagedTextParsesOrNamesAPlace(@ForAll Random random, @ForAll Dialect dialect) {
        StringBuilder text = new StringBuilder(typed(random, dialect).text());
        int at = random.nextInt(text.length());
        text.replace(
                at,
                at + random.nextInt(random.nextBoolean() ? 3 : 200),
                "" + "\\\"'/*{}[],:0-ex\0 ".charAt(random.nextInt(17)));
        try {
            assertThat(JsonDocument.parse(text.toString(), dialect)
                            .positionOf(List.of())
                            .line())
                    .isPositive();
        } catch (SyntaxException fault) {
            assertThat(fault.position().line()).isBetween(1, text.toString().split("\n", -1).length);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"a": 1,}                | TRAILING_COMMA | 8
            {"a": [1, ]}             | TRAILING_COMMA | 9
            {"a": 1 "b": 2}          | MISSING_COMMA  | 9
            {"a": "C:\\Users"}       | BAD_ESCAPE     | 10
            {"a": "C:\\users"}       | BAD_ESCAPE     | 10
            {"a": 1 // why           | COMMENT        | 9
            {'a': 1}                 | WRONG_QUOTES   | 2
            {“a”: 1}                 | WRONG_QUOTES   | 2
            {"a":\u00A01}            | ODD_SPACE      | 6
            {"a": "b\tc"}            | OPEN_STRING    | 9
            {"a": 1                  | CUT_OFF        | 8
            {"a": "b                 | CUT_OFF        | 9
            {"a": 1}}                | TRAILING_TEXT  | 9
            {"a": True}              | BARE_WORD      | 7
            {a: 1}                   | BARE_WORD      | 2
            {"a" 1}                  | UNEXPECTED     | 6
            ` `                      | EMPTY          | 1
            """)
    void aFaultIsNamedWithItsColumn(String text, Syntax syntax, int column) {
        SyntaxException fault =
                catchThrowableOfType(SyntaxException.class, () -> JsonDocument.parse(text, Dialect.STRICT));

        assertThat(fault.syntax()).isEqualTo(syntax);
        assertThat(fault.position()).isEqualTo(new Position(1, column));
    }

    @Test
    void modelsMayHoldLineCommentsOnly() {
        assertThat(JsonDocument.parse("{\"a\": \"/* \"} // /* end", Dialect.MODELS)
                        .value())
                .hasSize(1);
        assertThat(faultIn("{/* x */}", Dialect.MODELS)).isEqualTo(Syntax.BLOCK_COMMENT);
    }

    @Test
    void utf16IsToldApartFromBrokenJson() {
        for (byte[] bytes : List.of("{}".getBytes(UTF_16), "{}".getBytes(UTF_16LE))) {
            assertThat(catchThrowableOfType(SyntaxException.class, () -> JsonDocument.parse(bytes, Dialect.STRICT))
                            .syntax())
                    .isEqualTo(Syntax.NOT_UTF_8);
        }
    }

    @Test
    void fiveHundredLevelsAreTheLimit() {
        assertThat(JsonDocument.parse("[".repeat(500) + "]".repeat(500), Dialect.STRICT)
                        .value())
                .hasSize(1);
        assertThat(faultIn("[".repeat(501) + "]".repeat(501), Dialect.STRICT)).isEqualTo(Syntax.TOO_DEEP);
    }

    @Test
    void theLastOfTwoEqualNamesCounts() {
        JsonDocument document = JsonDocument.parse("{\"a\":1,\"a\":2}", Dialect.STRICT);

        assertThat(document.with(List.of("a"), Json.of(3)).text()).isEqualTo("{\"a\":1,\"a\":3}");
    }

    private static Syntax faultIn(String text, Dialect dialect) {
        return catchThrowableOfType(SyntaxException.class, () -> JsonDocument.parse(text, dialect))
                .syntax();
    }

    private static JsonDocument typed(Random random, Dialect dialect) {
        String text = new Typist(random, dialect).file(SAMPLE);
        return JsonDocument.parse(dialect.byteOrderMark ? text : text.replace("\uFEFF", ""), dialect);
    }

    static List<String> comments(JsonDocument document) {
        String text = document.text();
        return Comment.within(text, 0, text.length()).stream()
                .map(comment -> text.substring(comment.start(), comment.end()).strip())
                .toList();
    }
}
