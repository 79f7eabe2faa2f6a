package jorgex.pi.change;

import static org.assertj.core.api.Assertions.assertThat;

import jorgex.pi.change.Diff.Kind;
import jorgex.pi.change.Diff.Line;
import org.junit.jupiter.api.Test;

class DiffTest {
    @Test
    void aLineThatOnlyLosesItsCommaStaysBesideItself() {
        Diff diff = Diff.between("{\n\"yours\": 1,\n\"ours\": 2\n}", "{\n\"yours\": 1\n}");

        assertThat(diff.hunks().getFirst().lines())
                .containsExactly(
                        new Line(Kind.KEPT, 1, 1, "{"),
                        new Line(Kind.REMOVED, 2, 0, "\"yours\": 1,"),
                        new Line(Kind.ADDED, 0, 2, "\"yours\": 1"),
                        new Line(Kind.REMOVED, 3, 0, "\"ours\": 2"),
                        new Line(Kind.KEPT, 4, 3, "}"));
    }

    @Test
    void aFileThatDoesNotParseIsShownMasked() {
        assertThat(Diff.between("{\"apiKey\": \"hunter\"", null)
                        .hunks()
                        .getFirst()
                        .lines())
                .containsExactly(new Line(Kind.REMOVED, 1, 0, "{\"apiKey\": \"••••••••\""));
    }
}
