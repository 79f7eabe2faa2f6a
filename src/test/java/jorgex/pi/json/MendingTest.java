package jorgex.pi.json;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MendingTest {
    /** Seeded: commas are dropped, doubled and left trailing in a sound document. */
    @Test
    void mendingRestoresTheValueAndTouchesOnlyCommas() {
        Random random = new Random(4);
        String sound = """
                {
                  "name": "a, \\"b\\" 😀",
                  "list": ["x", {"deep": [[], {}], "n": 1}, "y"],
                  "flag": true,
                  "last": {"k": null}
                }""";
        int mended = 0;
        for (int round = 0; round < 300; round++) {
            StringBuilder broken = new StringBuilder(sound);
            for (Lexeme token : Lexeme.in(sound).reversed()) {
                if (random.nextInt(8) == 0 && token.text().matches("[,}\\]]")) {
                    broken.replace(
                            token.start(),
                            token.end(),
                            token.text().equals(",") && random.nextBoolean() ? "" : "," + token.text());
                }
            }
            String text = broken.toString();
            for (Splice splice : Mending.of(text, Dialect.STRICT)) {
                text = splice.applyTo(text);
                mended++;
            }
            assertThat(text).as(broken.toString()).isEqualTo(sound);
        }
        assertThat(mended).isGreaterThan(300);
    }

    @Test
    void aCommaLeftBeforeARuleThatWasCommentedOutIsTakenAway() {
        String broken = "{\"a\": \"deny\",\n// \"b\": \"ask\"\n}";

        assertThat(Mending.of(broken, Dialect.POLICY)).containsExactly(new Splice(broken.indexOf(','), ",", ""));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"a\": [\"say \"\"hi\"\"\"]}",
                "{\"a\": \"\\d+\"}",
                "{\"a\": 1",
                "{'a': 1}",
                "{\"a\": \"C:\\\\x\\y\"}",
                "{\"a\": \"A=1\\ncd C:\\work\"}"
            })
    void whatHasNoOneAnswerIsLeft(String broken) {
        assertThat(Mending.of(broken, Dialect.STRICT)).isEmpty();
    }
}
