package jorgex.pi.cli;

import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import jorgex.pi.change.Action;
import jorgex.pi.change.History;
import jorgex.pi.change.HistoryEntry;
import jorgex.pi.change.Recorded;
import jorgex.pi.json.Json;
import picocli.CommandLine.Command;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

@Command(name = "history", description = "List the changes that were applied, newest first.")
final class HistoryCommand extends ReportingCommand {
    HistoryCommand() {
        super("history");
    }

    @Override
    Reply reply(Context context) {
        History history = context.committer().history();
        List<HistoryEntry> entries = history.entries().toList();
        List<String> damaged = history.damage().stream()
                .map(damage -> damage.problem().inOneLine())
                .toList();
        Map<Integer, Integer> undoneBy = history.undoneBy();
        ObjectNode result = Json.object();
        ArrayNode items = result.putArray("entries");
        for (HistoryEntry entry : entries) {
            items.addObject()
                    .put("id", entry.id())
                    .put("time", entry.time().toString())
                    .put("command", entry.command())
                    .put("undoes", entry.undoes() == 0 ? null : entry.undoes())
                    .put("undoneBy", undoneBy.get(entry.id()))
                    .set(
                            "actions",
                            Json.array(
                                    entry.actions().stream().map(Action::code).toList()))
                    .set(
                            "files",
                            Json.array(
                                    entry.files().stream().map(Recorded::name).toList()));
        }
        return new Reply(
                result.set("damaged", Json.array(damaged)), null, page -> describe(entries, undoneBy, damaged, page));
    }

    private static void describe(
            List<HistoryEntry> entries, Map<Integer, Integer> undoneBy, List<String> damaged, Page page) {
        DateTimeFormatter localTime =
                DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm").withZone(ZoneId.systemDefault());
        for (HistoryEntry entry : entries) {
            String command = entry.command() + (entry.undoes() == 0 ? "" : " of " + entry.undoes());
            String fate = undoneBy.containsKey(entry.id()) ? "  (undone by " + undoneBy.get(entry.id()) + ")" : "";
            page.heading(entry.id() + "  " + command + "  " + localTime.format(entry.time()) + fate);
            PlanText.actions(entry.actions(), page);
        }
        damaged.forEach(message -> page.line(Page.Ink.YELLOW, message));
        if (entries.isEmpty() && damaged.isEmpty()) {
            page.line("No change has been applied yet.");
        }
    }
}
