package jorgex.pi.activity.usage;

import java.io.IOException;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.LongConsumer;
import jorgex.pi.activity.Transcript;
import jorgex.pi.agent.Tree;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Adds up one transcript as Pi's own statistics do, but counts nothing that another transcript holds too. */
final class Tally implements Transcript.Reader {
    private static final Set<String> KEPT = Set.of("timestamp", "provider", "model", "usage", "toolName");
    private static final List<String> TOKENS = List.of("input", "output", "cacheRead", "cacheWrite");
    /** Their results repeat the usage of children that have transcripts of their own. */
    private static final List<String> DELEGATING = List.of("subagent", "bg_wait", "subagent_wait");

    private static final String UNKNOWN = "unknown";

    private final JsonNode header;
    private final ZoneId zone;
    private final LongConsumer onPassed;
    private final Map<String, Map<String, Spend>> byDayAndModel = new TreeMap<>();
    private final Map<String, String> days = new HashMap<>();
    private String model = UNKNOWN;
    private @Nullable String firstModel;

    private Tally(JsonNode header, ZoneId zone, LongConsumer onPassed) {
        this.header = header;
        this.zone = zone;
        this.onPassed = onPassed;
    }

    /** Empty if the file is not a session. */
    static List<Row> of(Tree.Leaf file, ZoneId zone, LongConsumer onPassed) throws IOException {
        JsonNode header = Transcript.readHeader(file.path());
        if (header.isEmpty()) {
            return List.of();
        }
        Tally tally = new Tally(header, zone, onPassed);
        Transcript.read(file.path(), "\"usage\"", KEPT, Set.of("message"), tally);
        tally.add(header, Objects.requireNonNullElse(tally.firstModel, UNKNOWN), new Spend(1, 0, 0, file.bytes()));
        String project = header.path("cwd").stringValue(UNKNOWN);
        List<Row> rows = new ArrayList<>();
        tally.byDayAndModel.forEach(
                (day, models) -> models.forEach((name, spend) -> rows.add(new Row(day, project, name, spend))));
        return List.copyOf(rows);
    }

    @Override
    public boolean take(JsonNode entry) {
        JsonNode source = entry.has("message") ? entry.path("message") : entry;
        JsonNode usage = source.path("usage");
        // A compaction names no model. It was made by the one in use.
        if (source.path("model").isString()) {
            model = source.path("provider").stringValue(UNKNOWN) + "/"
                    + source.path("model").stringValue();
        }
        boolean isCopy = header.has("parentSession") && timeOf(entry).compareTo(timeOf(header)) < 0;
        if (usage.isObject()
                && !isCopy
                && !DELEGATING.contains(source.path("toolName").stringValue(""))) {
            long tokens = 0;
            for (String kind : TOKENS) {
                tokens += usage.path(kind).longValue(0);
            }
            firstModel = firstModel == null ? model : firstModel;
            add(
                    entry,
                    model,
                    new Spend(0, tokens, usage.path("cost").path("total").doubleValue(0), 0));
        }
        return true;
    }

    @Override
    public void passed(int bytes) {
        onPassed.accept(bytes);
    }

    private void add(JsonNode entry, String name, Spend spend) {
        byDayAndModel
                .computeIfAbsent(dayOf(timeOf(entry)), _ -> new TreeMap<>())
                .merge(name, spend, Spend::plus);
    }

    /** Parsing a time costs more than the rest of its line, and the day is the same throughout a minute. */
    private String dayOf(String time) {
        return days.computeIfAbsent(time.substring(0, Math.min(time.length(), "2027-01-01T00:00".length())), _ -> {
            try {
                return LocalDate.ofInstant(Instant.parse(time), zone).toString();
            } catch (DateTimeException _) {
                return UNKNOWN;
            }
        });
    }

    private String timeOf(JsonNode entry) {
        return entry.path("timestamp").stringValue(header.path("timestamp").stringValue(""));
    }
}
