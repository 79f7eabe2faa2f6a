package jorgex.pi.activity.work;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import jorgex.pi.Sandbox;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.faults.Mangler;
import jorgex.pi.scratch.ScratchDirectory;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AfterProperty;

class PlanFuzzTest {
    static final String PLAN = """
            # Plan
            **Status**: VERIFY
            ## PR Roadmap
            | PR | Merge evidence |
            |---|---|
            | 01 | SC-01..02: see evidence/a.log; SC-03 and SC-04: by eye |
            ## Success criteria
            - [x] **SC-01**: One
            - [ ] SC-02 Two
            ## Tasks
            | # | Agent | Task | SC | Status | Wave | Deps | PR | Spec |
            |---|---|---|---|---|---|---|---|---|
            | 01 | tester | First | SC-01 to SC-02 | ✅ | 1 | — | 01 | `plan.md` |
            | 02 | tester | Second | SC-02 | 🔴 | 2 | 01 | 01 | none |
            ## Objective
            Done
            - [x] goal: Outline
            1. [/] goal: Draw
            ## Log
            signed off "Outline" (judge accept)
            """;
    private static final Mangler MANGLER = Mangler.knowing(
            "|", "\\|", "SC-", "SC-9..1", "..999", "**", "```", "- [x] ", "goal:", "$1", ".md", "/", "99999999999");

    private final ScratchDirectory scratch = ScratchDirectory.create("test");
    private final Sandbox home = new Sandbox(scratch.root());
    private final List<Path> plans = Stream.of("work/a/plan.md", ".pi/plan/a.md")
            .map(name -> home.write("../project/" + name, ""))
            .toList();

    @Property(seed = "1")
    void anyTextMakesABoardOfEachKind(@ForAll Random random) {
        check(MANGLER.mangle(PLAN, random));
    }

    @AfterProperty
    void deleteTheHome() {
        scratch.close();
    }

    void check(String text) {
        List<FileState> files =
                plans.stream().map(file -> FileState.read(file).holding(text)).toList();

        List<Board> boards = Work.in(new Snapshot(home.home(), files), Instant.EPOCH);

        assertThat(boards).extracting(Board::kind).containsExactly(Board.Kind.PLAN, Board.Kind.GOAL_PLAN);
        assertThat(boards)
                .allMatch(board -> board.items().size() <= text.lines().count());
    }
}
