package jorgex.pi.change;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import jorgex.pi.Sandbox;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.json.Dialect;
import jorgex.pi.json.Position;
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
        FileState file = saved("[\n" + "true,\n".repeat(20) + "false false\n]");
        Excerpt near = Excerpt.around(file, faultOf(file), 2);

        assertThat(near.firstLine()).isEqualTo(20);
        assertThat(near.lines()).containsExactly("true,", "true,", "false false", "]");
        assertThat(near.mark().row()).isEqualTo(2);
    }

    @Test
    void aLongFileIsCutAroundItsFaultAndSaysByHowMuch() {
        Excerpt excerpt = faultIn("[\n" + "true,\n".repeat(998) + "1 \"here\",\n" + "true,\n".repeat(999) + "1]");

        assertThat(excerpt.lines()).hasSize(300);
        assertThat(excerpt.firstLine() + excerpt.mark().row()).isEqualTo(1000);
        assertThat(excerpt.cut()).isEqualTo(new Excerpt.Cut(849, 851));
    }

    private Excerpt faultIn(String text) {
        FileState file = saved(text);
        return Excerpt.of(file, faultOf(file));
    }

    private FileState saved(String text) {
        return FileState.read(new Sandbox(scratch).write("file.json", text));
    }

    private static Position faultOf(FileState file) {
        return JsonFile.parse(file, Dialect.STRICT).flaw().position();
    }

    private static String fromTheMark(Excerpt excerpt) {
        return excerpt.lines()
                .get(excerpt.mark().row())
                .substring(excerpt.mark().offset());
    }
}
