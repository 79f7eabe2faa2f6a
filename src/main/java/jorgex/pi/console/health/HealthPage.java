package jorgex.pi.console.health;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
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
import jorgex.pi.console.review.ReviewView;
import jorgex.pi.console.state.Load;
import jorgex.pi.health.Check;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The verdict with its one next action, above the findings, a card for each check, the Pi that was found and the latest changes. */
public final class HealthPage implements Page {
    private final Host host;
    private final HealthModel model;
    private final Sheet sheet = new Sheet("Health report");
    private final Hero hero = new Hero();
    private final FindingsList findings;
    private boolean insistsOnChecks;

    public HealthPage(Host host) {
        this.host = host;
        this.model = new HealthModel(host.workspace());
        this.findings = new FindingsList(host.workspace().home(), this::repair);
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
            case Load.Ready<Report>(Report report) -> sheet.setContent(content(report));
        }
    }

    private Node[] content(Report report) {
        PiPanel pi = new PiPanel(host, report.pi());
        if (report.isNewcomer() && !insistsOnChecks) {
            return new Welcome(host, pi).around(hero, () -> {
                insistsOnChecks = true;
                sheet.setContent(content(report));
                sheet.startReading();
            });
        }
        List<VBox> cards = report.checks().stream().map(CheckCard::of).toList();
        List<VBox> panels = List.of(
                pi.summary(report.glance()), Panels.changes(report.glance().changes(), () -> host.open("history")));
        Node verdict = report.gravest().map(notice -> verdict(report, notice)).orElseGet(() -> verdict(report));
        Node tiles = new VBox(16, new Tiles(296, 16, cards), new Tiles(416, 16, panels));
        if (report.notices().isEmpty()) {
            return new Node[] {verdict, tiles};
        }
        Node found = findings.of(
                report.notices(),
                Layout.styled(Buttons.plain("Copy a bug report", () -> copy(report)), "quiet", "link"));
        // Mere notes wait below the checks.
        return report.gravest().isPresent() ? new Node[] {verdict, found, tiles} : new Node[] {verdict, tiles, found};
    }

    private Node verdict(Report report, Notice gravest) {
        Button action = gravest.repair() instanceof String repair
                ? Buttons.primary(repair + "…", () -> repair(gravest))
                : checkAgain();
        return hero.showing(
                gravest.tone(),
                Marks.badge(gravest.tone(), gravest.icon(), report.tally()),
                new VBox(4, Type.DISPLAY.of(report.verdict()), Type.BODY.of(gravest.message())),
                action,
                gravest.repair() == null ? Layout.section("Next step", Marks.remedy(gravest.remedy())) : null);
    }

    private void repair(Notice notice) {
        if (model.report().getValue() instanceof Load.Ready<Report>(Report report)) {
            ReviewView.openDialog(host.overlay(), model.repair(notice, report));
        }
    }

    private void copy(Report report) {
        Buttons.copy(report.bugReport());
        host.announce(Tone.SUCCESS, "Copied, without secrets or personal paths");
    }

    private Node verdict(Report report) {
        Tone tone = CheckCard.toneOf(report.state());
        Button action = switch (report.state()) {
            case NEEDS_SYNC -> Buttons.primary("Review the sync", host::reviewSync);
            case OK -> Buttons.primary("See what a sync would do", host::reviewSync);
            case BROKEN, NOT_SET_UP, UNKNOWN -> checkAgain();
        };
        return hero.showing(
                tone == Tone.DANGER ? tone : Tone.ACCENT,
                Marks.badge(tone, CheckCard.iconOf(report.state()), report.tally()),
                new VBox(4, Type.DISPLAY.of(report.verdict()), Type.BODY.of(report.reason())),
                action,
                nextStep(report));
    }

    private static @Nullable Node nextStep(Report report) {
        if (report.directoryIsAbsent()) {
            String absence = "This agent directory does not exist yet. A sync creates it; if Pi keeps its files"
                    + " elsewhere, choose that directory in the bar above.";
            return Marks.bulleted(Tone.ACCENT, Feather.INFO, Type.BODY.of(absence));
        }
        Check pressing = report.pressing();
        if (pressing == null || pressing.remedy() == null || pressing.state() == Check.State.NEEDS_SYNC) {
            return null;
        }
        VBox next = Layout.section("Next step", Marks.remedy(pressing.remedy()));
        if (pressing.state() == Check.State.BROKEN) {
            next.getChildren().add(Marks.bulleted(Tone.NEUTRAL, Feather.MAP_PIN, Type.CODE.of(pressing.evidence())));
        }
        return next;
    }

    private Button checkAgain() {
        return Buttons.plain("Check again", Feather.ROTATE_CW, model::refresh);
    }
}
