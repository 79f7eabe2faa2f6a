package jorgex.pi.cli;

import java.time.ZoneId;
import java.util.List;
import jorgex.pi.activity.usage.Spend;
import jorgex.pi.activity.usage.Usage;
import jorgex.pi.agent.Amounts;
import jorgex.pi.agent.Environment;
import jorgex.pi.json.Json;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

@Command(name = "usage", description = "Show the tokens, cost and disk that your sessions took.")
final class UsageCommand extends ReportingCommand {
    private static final int ROWS_SHOWN = 14;

    @Option(names = "--csv", description = "Write every day, project and model as CSV.")
    boolean csv;

    UsageCommand() {
        super("usage");
    }

    @Override
    Reply reply(Context context) {
        Usage usage = Usage.of(context.committer().look(), ZoneId.systemDefault(), context.progress());
        ObjectNode result = Json.object().put("unreadable", usage.unreadable()).set("totals", json(usage.totals()));
        for (Usage.Grouping grouping : Usage.Grouping.values()) {
            ArrayNode groups = result.putArray(Words.of(grouping) + "s");
            usage.by(grouping).forEach(group -> groups.add(json(group.spend()).put("name", group.name())));
        }
        return new Reply(result, null, page -> {
            if (csv) {
                context.streams().print(usage.csv());
            } else {
                describe(usage, context.home().environment(), page);
            }
        });
    }

    private static ObjectNode json(Spend spend) {
        return Json.object()
                .put("sessions", spend.sessions())
                .put("tokens", spend.tokens())
                .put("cost", spend.roundedCost())
                .put("bytes", spend.bytes());
    }

    private static void describe(Usage usage, Environment environment, Page page) {
        Spend totals = usage.totals();
        page.heading("%d session%s: %s tokens, %s, %s on disk"
                        .formatted(
                                totals.sessions(),
                                totals.sessions() == 1 ? "" : "s",
                                Amounts.ofTokens(totals.tokens()),
                                Amounts.ofDollars(totals.cost()),
                                Amounts.ofBytes(totals.bytes())))
                .line("In " + environment.abbreviate(usage.directory()) + ". The cost is Pi's reckoning, not a bill.");
        if (usage.unreadable() > 0) {
            page.line(
                    Page.Ink.YELLOW,
                    "Transcripts or directories that could not be read, and are left out: " + usage.unreadable()
                            + ". Check that they are yours.");
        }
        for (Usage.Grouping grouping : usage.rows().isEmpty() ? new Usage.Grouping[0] : Usage.Grouping.values()) {
            List<Usage.Group> groups = usage.by(grouping);
            page.line("")
                    .table(
                            "",
                            List.of(grouping.title(), "Sessions", "Tokens", "Cost", "Disk"),
                            groups.stream()
                                    .limit(ROWS_SHOWN)
                                    .map(group -> List.of(
                                            group.name(),
                                            Long.toString(group.spend().sessions()),
                                            Amounts.ofTokens(group.spend().tokens()),
                                            Amounts.ofDollars(group.spend().cost()),
                                            Amounts.ofBytes(group.spend().bytes()))));
            if (groups.size() > ROWS_SHOWN) {
                page.line(Page.Ink.DIM, "and " + (groups.size() - ROWS_SHOWN) + " more; --csv has them all");
            }
        }
    }
}
