package jorgex.pi.scratch;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import jorgex.pi.agent.PiHome;
import jorgex.pi.json.Json;

/** Sessions, plans and a UES run for the demo's projects. */
public final class DemoActivity {
    private static final int DAYS = 28;
    private static final List<String> PROJECTS =
            List.of("orchard", "orchard", "orchard", "tide-tables", "tide-tables", "dotfiles");
    private static final String GOAL = """
            {"type":"custom","id":"b","parentId":"a","customType":"goal-state","data":{"goal":{"id":"g","text":"Make the frost alert test reliable","status":"paused","iteration":25,"tokensUsed":412000,"safetyPauseCause":"continuation_limit"}}}
            """;
    private static final String PLAN = """
            # Harvest calendar

            **Branch**: harvest-calendar
            **Status**: VERIFY

            ## PR Roadmap
            | PR | Scope | Status | Merge evidence |
            |---|---|---|---|
            | 01 | Calendar | 📝 | SC-01: 14 tests passed, see evidence/ripening.log; SC-02: opened in two calendar programs |

            ## Success criteria
            - [x] **SC-01**: Each variety shows its ripening weeks
            - [x] **SC-02**: The calendar exports as iCalendar
            - [ ] **SC-03**: A late frost moves the dates
            - [ ] **SC-04**: It prints on one page

            ## Tasks
            | # | Agent | Task | SC | Status | Wave | Deps |
            |---|---|---|---|---|---|---|
            | 01 | implementer | Ripening weeks | SC-01 | ✅ | 1 | — |
            | 02 | implementer | Export | SC-02 | ✅ | 2 | 01 |
            | 03 | tester | Frost correction | SC-03 | 🔴 | 2 | 01 |
            """;
    private static final String RUN = """
            {"status": "integration-verification", "nextAction": "Run the import on a copy of the database.", "tasks": {"T1": {"status": "completed"}, "T2": {"status": "pending"}}}
            """;

    private DemoActivity() {}

    public static void writeTo(PiHome home, Instant now) {
        ScratchDirectory project = new ScratchDirectory(home.project());
        project.write("work/harvest-calendar/plan.md", PLAN);
        project.write("evidence/ripening.log", "14 passed\n");
        project.write(
                ".pi/plan/pruning.md",
                "## Objective\nWrite the pruning guide\n## Goals\n- [x] goal: Outline the seasons\n- [/] goal: Draw the cuts\n- [ ] goal: Add it to the menu\n");
        project.write(".ues-work/soil-import/STATE.json", RUN);
        project.write(
                ".ues-work/soil-import/PLAN.json",
                "{\"tasks\": [{\"id\": \"T1\", \"title\": \"Read the lab's file\"}, {\"id\": \"T2\", \"title\": \"Match plots\"}]}");
        project.write(".ues-traces/ues-run-1.jsonl", "{}\n".repeat(9000));
        Random random = new Random(7);
        for (int session = 0; session < 2 * DAYS; session++) {
            Path cwd = session == 0
                    ? home.project()
                    : home.project().resolveSibling(PROJECTS.get(random.nextInt(PROJECTS.size())));
            Instant time = now.minus(Duration.ofHours(session == 0 ? 1 : random.nextInt(24 * DAYS)));
            boolean isLocal = random.nextInt(5) == 0;
            int input = 60_000 + random.nextInt(900_000);
            String text = """
            {"type":"session","version":3,"id":"%s","timestamp":"%s","cwd":%s}
            """.formatted(session, time, Json.compact(Json.of(cwd.toString())))
                    + """
            {"type":"message","id":"a","parentId":null,"timestamp":"%s","message":{"role":"assistant","content":"%s","provider":"%s","model":"%s","usage":{"input":%d,"output":%d,"cost":{"total":%s}}}}
            """.formatted(
                                    time,
                                    "x".repeat(input / 50),
                                    isLocal ? "ollama" : "openai-codex",
                                    isLocal ? "qwen3-coder" : "gpt-5.6-sol",
                                    input,
                                    input / 30,
                                    isLocal ? 0 : input * 3e-6);
            new ScratchDirectory(home.directory())
                    .write(
                            "sessions/-" + cwd.toString().replaceAll("[/\\\\:]", "-") + "--/" + session + ".jsonl",
                            session == 0 ? text + GOAL : text);
        }
    }
}
