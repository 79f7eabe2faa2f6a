package jorgex.pi.change;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import jorgex.pi.Sandbox;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.json.Dialect;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExcerptTest {
    @TempDir
    Path scratch;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\n\"apiKey\": \"hunter-two-three\" \"next\": true\n}\n",
                "\uFEFF{\r\n\t\"a\": \"🙂\u007f\" \"next\": true\r\n}\r\n"
            })
    void theMarkStandsOnTheFaultWhateverComesBeforeIt(String text) {
        Excerpt excerpt = faultIn(text);

        assertThat(excerpt.lines()).hasSize(3).startsWith("{").endsWith("}");
        assertThat(fromTheMark(excerpt)).isEqualTo("\"next\": true");
    }

    @Test
    void aFileOnOneLongLineIsCutAroundItsFault() {
        Excerpt excerpt = faultIn("[" + "true, ".repeat(9000) + "null \"here\"" + ", true".repeat(9000) + "]");

        assertThat(excerpt.lines().getFirst()).hasSizeLessThan(400);
        assertThat(fromTheMark(excerpt)).startsWith("\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\n", "{\"a\": 1", "{\"a\": 1\n"})
    void anEarlyEndIsMarkedAtTheEndOfTheLastLine(String text) {
        assertThat(fromTheMark(faultIn(text))).isEmpty();
    }

    @Test
    void theLinesAroundAMarkKeepTheirNumbers() {
        Excerpt near = faultIn("[\n" + "true,\n".repeat(20) + "false false\n]").aroundMark(2);

        assertThat(near).isEqualTo(new Excerpt(20, List.of("true,", "true,", "false false", "]"), near.mark()));
        assertThat(near.mark().row()).isEqualTo(2);
    }

    private Excerpt faultIn(String text) {
        FileState file = FileState.read(new Sandbox(scratch).write("file.json", text));
        return Excerpt.of(file, JsonFile.parse(file, Dialect.STRICT).flaw().position());
    }

    private static String fromTheMark(Excerpt excerpt) {
        return excerpt.lines()
                .get(excerpt.mark().row())
                .substring(excerpt.mark().offset());
    }
}
