package jorgex.pi.console.trials;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import jorgex.pi.agent.Amounts;
import jorgex.pi.agent.Environment;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Problem;
import jorgex.pi.agent.Product;
import jorgex.pi.console.look.Tone;
import jorgex.pi.console.page.FramedPage;
import jorgex.pi.console.page.Host;
import jorgex.pi.console.parts.Buttons;
import jorgex.pi.console.parts.Choosers;
import jorgex.pi.console.parts.Facts;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.parts.ListDetail;
import jorgex.pi.console.parts.Marks;
import jorgex.pi.console.parts.Placeholders;
import jorgex.pi.console.parts.Type;
import jorgex.pi.console.review.ProbeDialog;
import jorgex.pi.console.review.SweepDialog;
import jorgex.pi.console.state.Load;
import jorgex.pi.console.trials.TrialsModel.Shown;
import jorgex.pi.host.trial.Difference;
import jorgex.pi.host.trial.Trial;
import org.kordamp.ikonli.feather.Feather;

/** The trials, beside how to start the chosen one and how it differs from its real home. */
public final class TrialsPage extends FramedPage {
    private static final int MOST_DIFFERENCES = 100;

    private final Host host;
    private final TrialsModel model;
    private final ListDetail<Shown> list;

    public TrialsPage(Host host) {
        this.host = host;
        model = new TrialsModel(host.workspace());
        list = new ListDetail<>(
                "Trials",
                Layout.row(
                        8,
                        Layout.filling(Type.DISPLAY.of("Trials")),
                        Buttons.plain("New trial…", Feather.PLUS, this::create)),
                model.selection,
                TrialsPage::row);
        list.detailChosenWith(this::contentOf);
        model.trials()
                .subscribe(load -> showLoad(
                        load,
                        "Looking for trials",
                        "The trials could not be read",
                        all -> all.isEmpty() ? empty() : list));
    }

    @Override
    public void refresh() {
        model.refresh();
    }

    @Override
    public void prepare() {
        // It measures and compares every file of every trial.
    }

    private void create() {
        model.packages(packages -> NewTrialDialog.open(host.overlay(), model, packages));
    }

    private Node empty() {
        VBox view = Placeholders.message(
                Tone.NEUTRAL,
                Feather.COPY,
                "Try it on a copy first",
                "A trial is a private copy of your configuration with a scratch project. Try a package, a setting or another Pi there, and your real one stays as it is.");
        view.getChildren().add(Buttons.primary("New trial…", this::create));
        return view;
    }

    private Node[] contentOf(Shown shown) {
        Trial trial = shown.trial();
        Environment environment = host.workspace().home().environment();
        PiHome home = trial.home(environment);
        FlowPane actions = new FlowPane(
                8,
                8,
                Buttons.plain(
                        "Verify with Pi",
                        Feather.PLAY,
                        () -> ProbeDialog.open(
                                host,
                                home,
                                trial.hasCredentials(),
                                host.workspace().chosenPi())),
                Buttons.plain(
                        "Another Pi…",
                        () -> Choosers.directory(
                                "The directory that holds that Pi",
                                environment.home(),
                                frame,
                                host.workspace().worker(),
                                other -> ProbeDialog.open(host, home, trial.hasCredentials(), other))),
                Buttons.icon(
                        "Delete the trial…",
                        Feather.TRASH_2,
                        () -> SweepDialog.open(host, "Delete the trial", trial::deletion)));
        return new Node[] {
            new VBox(
                    4,
                    Type.DISPLAY.of(trial.name()),
                    Type.MUTED.of("A copy of " + environment.abbreviate(environment.locate(trial.origin())) + ", in "
                            + environment.abbreviate(trial.root()))),
            actions,
            Marks.remedy("Run: " + Product.NAME + " trial run " + trial.name()),
            Layout.section("How it differs from the real one", differences(shown)),
            new VBox(
                    8,
                    trial.notes().stream()
                            .map(note -> Marks.bulleted(Tone.NEUTRAL, Feather.INFO, Type.MUTED.of(note)))
                            .toArray(Node[]::new))
        };
    }

    private static Node differences(Shown shown) {
        Load<List<Difference>> load = shown.differences();
        if (!(load instanceof Load.Ready<List<Difference>>(List<Difference> all)) || all.isEmpty()) {
            return Type.BODY.of(
                    load instanceof Load.Failed<List<Difference>>(Problem problem)
                            ? problem.message()
                            : "They are the same, credentials aside.");
        }
        String command = "trial compare " + shown.trial().name();
        return Layout.styled(Layout.rows(Layout.firstOf(all, MOST_DIFFERENCES, TrialsPage::row, command)), "panel");
    }

    private static Node row(Difference difference) {
        Map<String, String> sides = new LinkedHashMap<>();
        sides.put("Real", difference.real().isEmpty() ? "absent" : difference.real());
        sides.put("Trial", difference.trial().isEmpty() ? "absent" : difference.trial());
        return new VBox(4, Type.STRONG.of(difference.subject()), Facts.of(sides));
    }

    private static ListDetail.Row row(Shown shown) {
        String about = "Used " + shown.lastUsed() + " · " + Amounts.ofBytes(shown.bytes());
        HBox row = Layout.row(
                8, Layout.filling(new VBox(1, Type.STRONG.line(shown.trial().name()), Type.MUTED.line(about))));
        if (shown.trial().hasCredentials()) {
            row.getChildren().add(Marks.badge(Tone.WARNING, Feather.KEY, "Has keys"));
        }
        return new ListDetail.Row(row, shown.trial().name() + ", " + about);
    }
}
