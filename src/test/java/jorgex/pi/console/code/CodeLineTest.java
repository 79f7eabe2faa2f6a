package jorgex.pi.console.code;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class CodeLineTest {
    @Test
    void theIndentJoinsTheMarginAndStaysInTheTextThatIsCopied() {
        CodeLine line = new CodeLine("1 ", "\t \"a\": 1", null, CodeLine.NO_FAULT);

        assertThat(line.margin()).isEqualTo("1 " + " ".repeat(5));
        assertThat(Highlighter.document(List.of(line)).getText()).isEqualTo(line.text());
    }

    @Test
    void aFaultAndABlankLineAreNeverHiddenInTheMargin() {
        assertThat(new CodeLine("", "    x", null, 1).indent()).isEqualTo(1);
        assertThat(new CodeLine("", "    ", null, CodeLine.NO_FAULT).indent()).isZero();
    }
}
