package jorgex.pi.console.usage;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.FileChooser;
import jorgex.pi.activity.usage.Spend;
import jorgex.pi.activity.usage.Usage;
import jorgex.pi.agent.Environment;
import jorgex.pi.agent.Problem;
import jorgex.pi.console.look.Tone;
import jorgex.pi.console.page.Host;
import jorgex.pi.console.page.Page;
import jorgex.pi.console.parts.Buttons;
import jorgex.pi.console.parts.ErrandBar;
import jorgex.pi.console.parts.Inputs;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.parts.Placeholders;
import jorgex.pi.console.parts.Sheet;
import jorgex.pi.console.parts.Tiles;
import jorgex.pi.console.parts.Type;
import jorgex.pi.console.state.Load;
import org.kordamp.ikonli.feather.Feather;

/** The totals, the last thirty days as a chart, and a table by day, project or model. */
public final class UsagePage implements Page {
    private final Host host;
    private final UsageModel model;
    private final Sheet sheet = new Sheet("Usage");
    private final Node progress;
    private final Node chartHead;
    private final Node tableHead;
    private final VBox chart = new VBox();
    private final VBox table = new VBox();

    public UsagePage(Host host) {
        this.host = host;
        model = new UsageModel(host.workspace());
        Layout.dressed(Inputs.dressed(Layout.styled(sheet, "usage")), UsagePage.class, "usage.css");
        progress = ErrandBar.of(model.errand);
        chartHead = head("Thirty days", Inputs.tabs(List.of(Measure.values()), each -> each.title, model.measure));
        tableHead =
                head("All time", Inputs.tabs(List.of(Usage.Grouping.values()), Usage.Grouping::title, model.grouping));
        model.usage().subscribe(this::show);
        model.measure.subscribe(this::draw);
        model.grouping.subscribe(this::draw);
    }

    @Override
    public Node view() {
        return sheet;
    }

    @Override
    public void refresh() {
        model.refresh();
    }

    @Override
    public void prepare() {
        // Transcripts can run to gigabytes, so they wait until someone asks.
    }

    @Override
    public List<Path> followedWhileShown() {
        return model.directories();
    }

    private void show(Load<Usage> load) {
        switch (load) {
            case Load.Loading<Usage> _ -> sheet.setContent(Type.DISPLAY.of("Usage"), progress);
            case Load.Failed<Usage>(Problem problem) ->
                sheet.setContent(
                        progress,
                        Placeholders.failure(
                                "The sessions were not counted",
                                problem,
                                Buttons.plain("Count again", Feather.ROTATE_CW, model::count)));
            case Load.Ready<Usage>(Usage usage) ->
                sheet.setContent(usage.rows().isEmpty() ? new Node[] {empty(usage)} : contentOf(usage));
        }
        draw();
    }

    private Node empty(Usage usage) {
        return Layout.tall(Placeholders.message(
                Tone.NEUTRAL,
                Feather.BAR_CHART_2,
                "No sessions yet",
                "Tokens and cost appear once Pi has saved one in "
                        + environment().abbreviate(usage.directory()) + "."));
    }

    private Node[] contentOf(Usage usage) {
        Spend totals = usage.totals();
        String note = "The cost is Pi's own reckoning, not a bill."
                + (usage.unreadable() > 0
                        ? " " + "Transcripts or directories that could not be read: " + usage.unreadable() + "."
                        : "");
        Node title = Layout.row(
                16,
                Layout.filling(new VBox(4, Type.DISPLAY.of("Usage"), Type.MUTED.of(note))),
                Buttons.plain("Export CSV…", Feather.DOWNLOAD, () -> export(usage)));
        Node tiles = new Tiles(
                128,
                16,
                Stream.concat(
                                Stream.of(tile("Sessions", Long.toString(totals.sessions()))),
                                Stream.of(Measure.values()).map(each -> tile(each.title, each.shown(totals))))
                        .toList());
        return new Node[] {title, tiles, new VBox(8, chartHead, chart), new VBox(8, tableHead, table)};
    }

    private void draw() {
        if (model.usage().getValue() instanceof Load.Ready<Usage>(Usage usage)
                && !usage.rows().isEmpty()) {
            List<Usage.Group> days = UsageModel.daysOf(usage);
            chart.getChildren()
                    .setAll(
                            days.isEmpty()
                                    ? Type.MUTED.of("No session has a date.")
                                    : Charts.ofDays(days, model.measure.get()));
            String home = environment().home() + "/";
            table.getChildren()
                    .setAll(Charts.table(
                            usage,
                            model.grouping.get(),
                            model.measure.get(),
                            name -> name.startsWith(home) ? "~/" + name.substring(home.length()) : name));
        }
    }

    private void export(Usage usage) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle("Export the usage");
        chooser.setInitialFileName("pi-usage.csv");
        if (chooser.showSaveDialog(sheet.getScene().getWindow()) instanceof File file) {
            model.export(usage, file.toPath(), done -> {
                if (done instanceof Load.Failed<Path>(Problem problem)) {
                    host.announce(Tone.DANGER, problem.inOneLine());
                } else {
                    host.announce(Tone.SUCCESS, "Exported to " + file.getName());
                }
            });
        }
    }

    private static Node head(String title, HBox tabs) {
        return Layout.row(16, Layout.filling(Type.HEADING.of(title)), Layout.rigid(tabs));
    }

    private static Node tile(String name, String value) {
        return Layout.styled(new VBox(Type.CAPTION.of(name), Type.DISPLAY.of(value)), "panel", "total");
    }

    private Environment environment() {
        return host.workspace().home().environment();
    }
}
