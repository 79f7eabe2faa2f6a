package jorgex.pi.activity.usage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Random;
import jorgex.pi.Sandbox;
import jorgex.pi.agent.Progress;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.agent.Tree;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UsageTest {
    private static final String HEADER =
            "{\"type\":\"session\",\"timestamp\":\"2027-01-01T23:00:00.000Z\",\"cwd\":\"/p\"}\n";

    private Sandbox home;

    @BeforeEach
    void makeHome(@TempDir Path scratch) {
        home = new Sandbox(scratch);
    }

    @Test
    void everyKindOfEntryCountsOnItsOwnDayAndBrokenLinesHideNothing() {
        String text = "\uFEFF" + HEADER + turn("2027-01-01T23:10", "", 100).replace("\n", "\r\n")
                + "{\"usage\": {\"input\": 9\n" + "\"usage\"\n"
                + """
                {"type":"message","message":{"role":"user","content":"\\"usage\\":{\\"input\\":5}","details":{"usage":{"input":5}}}}
                {"type":"compaction","timestamp":"2027-01-02T01:00:00.000Z","usage":{"output":10,"cacheRead":5,"cacheWrite":5}}
                {"type":"usage","timestamp":"2027-01-02T01:00:00.000Z","provider":"q","model":"n","usage":{"input":7,"cost":{"total":0.25}},"new":[1]}
                {"type":"message","message":{"role":"toolResult","toolName":"subagent","usage":{"input":1000}}}
                """ + turn("2027-01-02T02:00", "", 1).substring(0, 150);
        long bytes = home.write("sessions/--p--/a.jsonl", text).toFile().length();
        home.write("sessions/permission-forwarding/log.jsonl", "{\"usage\":{\"input\":1}}\n");

        Usage usage = usageIn(ZoneOffset.UTC);
        assertThat(usage.totals()).isEqualTo(new Spend(1, 127, 0.75, bytes));
        assertThat(usage.by(Usage.Grouping.DAY))
                .extracting(group -> group.name() + " " + group.spend().tokens())
                .containsExactly("2027-01-02 27", "2027-01-01 100");
        assertThat(usage.by(Usage.Grouping.MODEL))
                .extracting(group -> group.name() + " " + group.spend().tokens())
                .containsExactly("p/m 120", "q/n 7");
        assertThat(usageIn(ZoneId.of("Europe/Madrid")).by(Usage.Grouping.DAY))
                .extracting(Usage.Group::name)
                .containsExactly("2027-01-02");
    }

    @Test
    void whatAForkCopiedCountsOnce() {
        home.write(
                "sessions/--p--/b.jsonl",
                HEADER.replace("}", ",\"parentSession\":\"a\"}")
                        + turn("2027-01-01T22:00", "", 100)
                        + turn("2027-01-01T23:30", "", 3));
        assertThat(usageIn(ZoneOffset.UTC).totals().tokens()).isEqualTo(3);
    }

    @Test
    void linesOfAnyLengthCountWhereverTheyAreCut() {
        Random random = new Random(1);
        for (int round = 0; round < 40; round++) {
            StringBuilder text = new StringBuilder(HEADER);
            // The first line's needle moves across the end of the first chunk.
            text.append(turn("2027-01-02T00:00", "x".repeat((1 << 16) - 215 + round), 1));
            for (int line = 0; line < 9; line++) {
                text.append(turn("2027-01-02T00:00", "é".repeat(random.nextInt(1 << random.nextInt(18))), 1));
            }
            home.write("sessions/--p--/" + round + ".jsonl", text.toString().stripTrailing());
        }
        assertThat(usageIn(ZoneOffset.UTC).totals().tokens()).isEqualTo(400);
    }

    @Test
    void theIndexSparesWhatIsUnchangedAndLiesOutsideTheAgentDirectory() throws IOException {
        Path file = home.write("sessions/--p--/a.jsonl", HEADER + turn("2027-01-02T00:00", "", 100));
        Map<String, String> before = home.allFiles();
        usageIn(ZoneOffset.UTC);
        assertThat(home.allFiles()).isEqualTo(before);

        FileTime time = Files.getLastModifiedTime(file);
        Files.setLastModifiedTime(Files.writeString(file, HEADER + turn("2027-01-02T00:00", "", 999)), time);
        assertThat(usageIn(ZoneOffset.UTC).totals().tokens()).isEqualTo(100);
        Files.writeString(file, "\n", StandardOpenOption.APPEND);
        assertThat(usageIn(ZoneOffset.UTC).totals().tokens()).isEqualTo(999);
        Files.writeString(Tree.leavesOf(home.path("../home/.cache")).getFirst().path(), "{");
        assertThat(usageIn(ZoneOffset.UTC).totals().tokens()).isEqualTo(999);
    }

    @Test
    void aCancelGivesNoPartialTotal() {
        home.write("sessions/--p--/a.jsonl", HEADER + turn("2027-01-02T00:00", "x".repeat(1 << 20), 100));
        Progress cancelling = new Progress() {
            private boolean hasBegun;

            @Override
            public void report(String doing, double share) {
                hasBegun = true;
            }

            @Override
            public boolean isCancelled() {
                return hasBegun;
            }
        };
        assertThatThrownBy(() -> Usage.of(new Snapshot(home.home(), List.of()), ZoneOffset.UTC, cancelling))
                .hasMessageContaining("cancelled");
        assertThat(usageIn(ZoneOffset.UTC).totals().tokens()).isEqualTo(100);
    }

    @Test
    void textStaysTextInASpreadsheet() {
        home.write("sessions/a.jsonl", HEADER.replace("/p", "=cmd(\\\"a,b\\\")\\n\\u001b"));
        assertThat(usageIn(ZoneOffset.UTC).csv().lines())
                .element(1)
                .asString()
                .startsWith("\"2027-01-01\",\"'=cmd(\"\"a,b\"\")\\u000a\\u001b\",\"unknown\",1,0,0.000000,");
    }

    private Usage usageIn(ZoneId zone) {
        return Usage.of(new Snapshot(home.home(), List.of()), zone, Progress.NONE);
    }

    private static String turn(String minute, String content, int tokens) {
        return """
                {"type":"message","timestamp":"%s:00.000Z","message":{"role":"assistant","content":"%s","provider":"p","model":"m","usage":{"input":%d,"cost":{"total":0.5}}}}
                """.formatted(minute, content, tokens);
    }
}
