package jorgex.pi.cli;

import java.util.List;
import jorgex.pi.activity.work.Board;
import jorgex.pi.activity.work.Work;
import jorgex.pi.agent.Environment;
import jorgex.pi.json.Json;
import picocli.CommandLine.Command;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

@Command(name = "work", description = "Show the project's plans, goals and runs, with claims apart from evidence.")
final class WorkCommand extends ReportingCommand {
    WorkCommand() {
        super("work");
    }

    @Override
    Reply reply(Context context) {
        List<Board> boards = Work.in(context.committer().look(), context.clock().instant());
        ObjectNode result = Json.object();
        result.putArray("boards").addAll(boards.stream().map(WorkCommand::json).toList());
        Environment environment = context.home().environment();
        return new Reply(result, null, page -> {
            boards.forEach(board -> describe(board, environment, page));
            if (boards.isEmpty()) {
                page.line("There is no plan, goal or run in "
                        + environment.abbreviate(context.home().project()) + ".");
            }
        });
    }

    private static ObjectNode json(Board board) {
        ObjectNode json = Json.object()
                .put("kind", Words.of(board.kind()))
                .put("title", board.title())
                .put("path", board.file().toString())
                .put("status", board.status());
        board.facts().forEach(json.putObject("facts")::put);
        ArrayNode items = json.putArray("items");
        board.items()
                .forEach(item -> items.addObject()
                        .put("group", item.group())
                        .put("title", item.title())
                        .put("proof", Words.of(item.proof()))
                        .put("detail", item.detail()));
        return json.set("gaps", Json.array(board.gaps()));
    }

    private static void describe(Board board, Environment environment, Page page) {
        page.heading(board.title() + (board.status().isEmpty() ? "" : " (" + board.status() + ")"))
                .line(Page.Ink.DIM, environment.abbreviate(board.file()) + ": " + board.tally());
        board.facts().forEach((name, value) -> page.line("  " + name + ": " + value));
        String group = "";
        for (Board.Item item : board.items()) {
            if (!item.group().equals(group)) {
                group = item.group();
                page.line(Page.Ink.BOLD, "  " + group);
            }
            Page.Ink ink = switch (item.proof()) {
                case EVIDENCED -> Page.Ink.GREEN;
                case CLAIMED -> Page.Ink.YELLOW;
                case FAILED -> Page.Ink.RED;
                case UNDER_WAY, OPEN, DROPPED -> Page.Ink.PLAIN;
            };
            page.put(ink, "    " + Page.padded(item.proof().word(), 11))
                    .put(Page.Ink.PLAIN, item.title())
                    .line(Page.Ink.DIM, item.detail().isEmpty() ? "" : "  " + item.detail());
        }
        board.gaps().forEach(gap -> page.line(Page.Ink.YELLOW, "  ! " + gap));
    }
}
