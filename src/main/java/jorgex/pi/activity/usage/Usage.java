package jorgex.pi.activity.usage;

import java.io.IOException;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import jorgex.pi.activity.Transcripts;
import jorgex.pi.agent.Printable;
import jorgex.pi.agent.Progress;
import jorgex.pi.agent.Refusal;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.agent.Tree;

/**
 * Tokens, cost and disk over all of a home's sessions. The cost is Pi's own reckoning at the time, not a bill.
 *
 * @param unreadable how many transcripts, or directories of them, are left out
 */
public record Usage(Path directory, List<Row> rows, int unreadable) {
    private static final int REPORTS = 50;

    public enum Grouping {
        DAY("Day"),
        PROJECT("Project"),
        MODEL("Model");

        private final String title;

        Grouping(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }

        String keyOf(Row row) {
            return this == DAY ? row.day() : this == PROJECT ? row.project() : row.model();
        }
    }

    public record Group(String name, Spend spend) {}

    /** Reads, in parallel, the transcripts that are new or have changed. What was counted before a cancel is kept. */
    public static Usage of(Snapshot snapshot, ZoneId zone, Progress progress) {
        Path directory = Transcripts.directoryOf(snapshot);
        Tree.requireOpen(directory);
        Index index = new Index(directory, snapshot.home().environment(), zone);
        List<Tree.Leaf> leaves = Tree.leavesOf(directory);
        List<Tree.Leaf> sessions = leaves.stream().filter(Transcripts::isOne).toList();
        Map<Tree.Leaf, List<Row>> counted = Collections.synchronizedMap(new IdentityHashMap<>());
        List<Tree.Leaf> fresh = new ArrayList<>();
        for (Tree.Leaf session : sessions) {
            List<Row> known = index.rowsOf(session);
            if (known == null) {
                fresh.add(session);
            } else {
                counted.put(session, known);
            }
        }
        try {
            count(fresh, zone, progress, counted);
        } finally {
            if (!fresh.isEmpty() || index.size() != counted.size()) {
                index.save(counted);
            }
        }
        progress.stopIfCancelled();
        return new Usage(
                directory,
                sessions.stream()
                        .flatMap(session -> counted.getOrDefault(session, List.of()).stream())
                        .toList(),
                sessions.size()
                        - counted.size()
                        + (int) Tree.closuresAmong(leaves).count());
    }

    private static void count(
            List<Tree.Leaf> sessions, ZoneId zone, Progress progress, Map<Tree.Leaf, List<Row>> counted) {
        long step = 1 + sessions.stream().mapToLong(Tree.Leaf::bytes).sum() / REPORTS;
        AtomicLong read = new AtomicLong();
        sessions.parallelStream().forEach(session -> {
            try {
                counted.put(session, Tally.of(session, zone, bytes -> {
                    progress.stopIfCancelled();
                    long total = read.addAndGet(bytes);
                    if (total / step > (total - bytes) / step) {
                        progress.report("Reading the transcripts", (double) total / step / REPORTS);
                    }
                }));
            } catch (IOException | Refusal _) {
                // It is left out, and counted as such. A cancel is told once all have stopped.
            }
        });
    }

    public Spend totals() {
        return rows.stream().map(Row::spend).reduce(Spend.NONE, Spend::plus);
    }

    /** Days from the latest back, and the others from the most tokens down. */
    public List<Group> by(Grouping grouping) {
        Map<String, Spend> sums = new TreeMap<>(Comparator.reverseOrder());
        rows.forEach(row -> sums.merge(grouping.keyOf(row), row.spend(), Spend::plus));
        List<Group> groups = new ArrayList<>();
        sums.forEach((name, spend) -> groups.add(new Group(name, spend)));
        if (grouping != Grouping.DAY) {
            groups.sort((one, other) -> Long.compare(other.spend.tokens(), one.spend.tokens()));
        }
        return groups;
    }

    /** A line for each day, project and model. */
    public String csv() {
        Map<String, Spend> sums = new TreeMap<>();
        rows.forEach(row -> sums.merge(
                String.join(",", cell(row.day()), cell(row.project()), cell(row.model())), row.spend(), Spend::plus));
        StringBuilder csv = new StringBuilder("day,project,model,sessions,tokens,cost,bytes\r\n");
        sums.forEach((key, spend) -> csv.append(String.format(
                Locale.ROOT,
                "%s,%d,%d,%.6f,%d\r\n",
                key,
                spend.sessions(),
                spend.tokens(),
                spend.cost(),
                spend.bytes())));
        return csv.toString();
    }

    /** A spreadsheet would run a cell that starts like a formula. */
    private static String cell(String text) {
        return '"'
                + Printable.line(text)
                        .replace("\t", "\\u0009")
                        .replaceFirst("^(?=\\s*[=+\\-@])", "'")
                        .replace("\"", "\"\"")
                + '"';
    }
}
