package jorgex.pi.console.health;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import jorgex.pi.agent.Problem;
import jorgex.pi.console.health.HealthModel.Report;
import jorgex.pi.console.look.Tone;
import jorgex.pi.console.page.Host;
import jorgex.pi.console.page.Page;
import jorgex.pi.console.parts.Buttons;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.parts.Marks;
import jorgex.pi.console.parts.Placeholders;
import jorgex.pi.console.parts.Sheet;
import jorgex.pi.console.parts.Tiles;
import jorgex.pi.console.parts.Type;
import jorgex.pi.console.state.Load;
import jorgex.pi.health.Check;
import org.kordamp.ikonli.feather.Feather;

/** The verdict with its one next action, above a card for each check. */
public final class HealthPage implements Page {
    private final Host host;
    private final HealthModel model;
    private final Sheet sheet = new Sheet("Health report");

    public HealthPage(Host host) {
        this.host = host;
        this.model = new HealthModel(host.workspace());
        model.report().subscribe(this::show);
    }

    @Override
    public Node view() {
        return sheet;
    }

    @Override
    public void refresh() {
        model.refresh();
    }

    private void show(Load<Report> load) {
        switch (load) {
            case Load.Loading<Report> _ -> sheet.setContent(Placeholders.loading("Checking your Pi"));
            case Load.Failed<Report>(Problem problem) ->
                sheet.setContent(Placeholders.failure("The checks could not run", problem, checkAgain()));
            case Load.Ready<Report>(Report report) -> {
                List<VBox> cards = report.checks().stream().map(CheckCard::of).toList();
                sheet.setContent(verdict(report), Layout.section("Checks", new Tiles(296, 16, cards)));
            }
        }
    }

    private Node verdict(Report report) {
        Tone tone = CheckCard.toneOf(report.state());
        Check pressing = report.pressing();
        VBox words = new VBox(4, Type.DISPLAY.of(report.verdict()), Type.BODY.of(report.reason()));
        boolean syncIsNext = report.state() == Check.State.NEEDS_SYNC;
        Button action = syncIsNext ? Buttons.primary("Review the sync", host::reviewSync) : checkAgain();
        Node mark = Marks.largeEmblem(tone, CheckCard.iconOf(report.state()));
        VBox panel = new VBox(Layout.styled(Layout.row(24, mark, Layout.filling(words), action), "padded"));
        if (report.directoryIsAbsent()) {
            String absence = "This agent directory does not exist yet. A sync creates it; if Pi keeps its files"
                    + " elsewhere, choose that directory in the bar above.";
            panel.getChildren().add(footer(Marks.bulleted(Tone.ACCENT, Feather.INFO, Type.BODY.of(absence))));
        } else if (!syncIsNext && pressing != null && pressing.remedy() != null) {
            VBox next = Layout.section("Next step", Marks.remedy(pressing.remedy()));
            if (pressing.state() == Check.State.BROKEN) {
                next.getChildren()
                        .add(Marks.bulleted(Tone.NEUTRAL, Feather.MAP_PIN, Type.CODE.of(pressing.evidence())));
            }
            panel.getChildren().add(footer(next));
        }
        return tone.tint(Layout.styled(panel, "panel", "verdict"));
    }

    private static Node footer(Node content) {
        return Layout.styled(new StackPane(content), "panel-footer");
    }

    private Button checkAgain() {
        return Buttons.plain("Check again", Feather.ROTATE_CW, model::refresh);
    }
}
