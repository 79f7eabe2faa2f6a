package jorgex.pi.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import jorgex.pi.json.Json;
import jorgex.pi.lifecycle.Ownership;
import picocli.CommandLine.Command;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

@Command(name = "ownership", description = "Show whose each managed value and file is, and what cleanup would do.")
final class OwnershipCommand extends ReportingCommand {
    OwnershipCommand() {
        super("ownership");
    }

    @Override
    Reply reply(Context context) {
        Ownership ownership = Ownership.in(context.committer().survey(), context.product());
        if (ownership.obstacle() != null) {
            throw ownership.obstacle().refusal();
        }
        ObjectNode result = Json.object();
        ArrayNode items = result.putArray("items");
        for (Ownership.Row row : ownership.rows()) {
            items.addObject()
                    .put("target", row.target())
                    .put("path", row.file().toString())
                    .put("owner", Words.of(row.owner()))
                    .put("current", row.current())
                    .put("managed", row.managed())
                    .put("cleanup", Words.of(row.atCleanup()));
        }
        return new Reply(result, null, page -> page.table(table(ownership)));
    }

    private static List<List<String>> table(Ownership ownership) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("What", "Owner", "Now", "Our default", "Cleanup would"));
        for (Ownership.Row row : ownership.rows()) {
            rows.add(List.of(
                    row.title(),
                    Words.of(row.owner()),
                    Objects.requireNonNullElse(row.current(), "-"),
                    Objects.requireNonNullElse(row.managed(), "-"),
                    row.owner() == Ownership.Owner.ABSENT ? "-" : Words.of(row.atCleanup())));
        }
        return rows;
    }
}
