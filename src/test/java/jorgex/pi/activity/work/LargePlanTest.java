package jorgex.pi.activity.work;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import jorgex.pi.Sandbox;
import jorgex.pi.activity.work.Board.Proof;
import jorgex.pi.agent.Snapshot;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Plans near the limit of 1 MiB, in the shapes on which a reader that goes over anything twice never finishes. */
class LargePlanTest {
    private static final String CRITERIA = "## Success criteria\n";
    private static final String EVIDENCE = "## PR Roadmap\n| Merge evidence |\n| ";
    private static final String TASKS = "## Tasks\n| # | SC | Deps | Status | Spec |\n";
    private static final int MANY = 20_000;

    @TempDir
    Path scratch;

    @Test
    void eachOfManyCriteriaHasItsOwnEvidence() {
        Board board = plan(CRITERIA
                + many(n -> "- [x] SC-" + n + "\n")
                + EVIDENCE
                + many(n -> "SC-" + n + ": plan" + n + ".log; "));

        assertThat(board.count(Proof.CLAIMED)).isEqualTo(MANY);
        assertThat(board.gaps()).contains("POST: SC-777 cites plan777.log, which is missing or empty.");
    }

    @Test
    void aCitationThatManyShareIsShortened() {
        Board board = plan(CRITERIA + "- [x] SC-1\n".repeat(MANY / 10) + EVIDENCE + many(n -> "SC-1: " + n + ".log; "));

        assertThat(board.items())
                .hasSize(MANY / 10)
                .allMatch(item -> item.detail().length() < 600);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a", " ", "evidence/", "SC-1..999 "})
    void aCellOfOneThingOverAndOver(String piece) {
        String cell = piece.repeat(300_000 / piece.length());

        Board board = plan(
                CRITERIA + "- [x] SC-1\n" + EVIDENCE + "SC-1:" + cell + "z\n" + TASKS + "|1|" + cell + "|||" + cell);

        assertThat(board.items()).extracting(Board.Item::proof).containsExactly(Proof.CLAIMED, Proof.OPEN);
    }

    @Test
    void manyRowsUnderManyColumns() {
        assertThat(plan("## Tasks\n" + many(n -> "|" + n) + "\n" + "|a\n".repeat(MANY))
                        .items())
                .hasSize(MANY);
    }

    @Test
    void aLongChainOfTasksIsNoCycleUntilItCloses() {
        String chain = TASKS + many(n -> "|" + n + "||" + (n + 1) + "||plan.md\n");

        assertThat(plan(chain).gaps()).noneMatch(gap -> gap.contains("cycle"));
        assertThat(plan(chain + "|" + (MANY + 1) + "||" + MANY).gaps())
                .anyMatch(gap -> gap.contains("cycle of dependencies holds up tasks 1, 2, 3"));
    }

    @Test
    void manyGoalsOverALongLog() {
        String log = many(n -> "signed off \"" + n + "\" (judge accept\n");

        assertThat(board(".pi/plan/a.md", many(n -> "- [x] goal:" + n + "\n") + "## Log\n" + log)
                        .items())
                .hasSize(MANY)
                .allMatch(item -> item.detail().contains("a judge accepted it"));
    }

    @Test
    void aCriterionWithALineSeparatorInItStillCounts() {
        assertThat(plan(CRITERIA + "- [x] SC-" + "1".repeat(MANY) + "\u2028a").items())
                .hasSize(1);
    }

    private static String many(IntFunction<String> piece) {
        return IntStream.rangeClosed(1, MANY).mapToObj(piece).collect(Collectors.joining());
    }

    private Board plan(String text) {
        return board("work/a/plan.md", text);
    }

    private Board board(String name, String text) {
        Sandbox home = new Sandbox(scratch);
        home.write("../project/" + name, text);
        return Work.in(new Snapshot(home.home(), List.of()), Instant.EPOCH).getFirst();
    }
}
