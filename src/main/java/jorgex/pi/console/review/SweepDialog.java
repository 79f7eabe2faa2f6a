package jorgex.pi.console.review;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import jorgex.pi.activity.Tidy;
import jorgex.pi.agent.Amounts;
import jorgex.pi.agent.Environment;
import jorgex.pi.agent.Problem;
import jorgex.pi.change.Sweep;
import jorgex.pi.console.look.Tone;
import jorgex.pi.console.page.Host;
import jorgex.pi.console.parts.Buttons;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.parts.Marks;
import jorgex.pi.console.parts.Placeholders;
import jorgex.pi.console.parts.Sheet;
import jorgex.pi.console.parts.Type;
import jorgex.pi.console.state.Load;

/** The confirmation for a plan that deletes for good. It names what goes. */
public final class SweepDialog {
    private static final int PATHS_SHOWN = 6;

    private final Host host;
    private final Supplier<Sweep> planner;
    private final Sheet sheet;
    private final String title;

    private SweepDialog(Host host, String title, Supplier<Sweep> planner) {
        this.host = host;
        this.title = title;
        this.planner = planner;
        sheet = new Sheet(title, Placeholders.loading("Seeing what would go"));
    }

    public static void open(Host host, String title, Supplier<Sweep> planner) {
        SweepDialog dialog = new SweepDialog(host, title, planner);
        host.overlay().show(title, dialog.sheet, host.overlay()::cancel);
        host.workspace().worker().run(planner, dialog::show);
    }

    public static void tidy(Host host) {
        open(host, "Tidy up", new Tidy(host.workspace().home(), host.workspace().clock())::plan);
    }

    private void show(Load<Sweep> load) {
        sheet.setActions(Buttons.plain("Close", host.overlay()::cancel));
        if (load instanceof Load.Failed<Sweep>(Problem problem)) {
            sheet.setContent(Placeholders.failure("This cannot be done now", problem));
        } else if (load instanceof Load.Ready<Sweep>(Sweep sweep)) {
            boolean isEmpty = sweep.removals().isEmpty();
            List<Node> content = new ArrayList<>(List.of(
                    Type.DISPLAY.of(title),
                    isEmpty
                            ? Type.BODY.of("There is nothing to delete.")
                            : Marks.notice(Tone.WARNING, Type.BODY.of("This cannot be undone."))));
            if (!isEmpty) {
                content.add(Layout.styled(
                        Layout.rows(sweep.byKind().entrySet().stream()
                                .map(kind -> row(kind.getKey(), kind.getValue()))
                                .toList()),
                        "panel"));
                sheet.setActions(
                        Buttons.plain("Cancel", host.overlay()::cancel),
                        Buttons.primary("Delete " + Amounts.ofBytes(sweep.bytes()), () -> apply(sweep)));
            }
            if (!sweep.leftAlone().isEmpty()) {
                content.add(Layout.section(
                        "Left alone",
                        sweep.leftAlone().stream().map(Type.MUTED::of).toArray(Node[]::new)));
            }
            sheet.setContent(content.toArray(Node[]::new));
        }
    }

    private Node row(String kind, List<Sweep.Removal> removals) {
        VBox row = new VBox(
                4,
                Layout.row(
                        12,
                        Layout.filling(Type.STRONG.of(kind)),
                        Layout.rigid(Type.MUTED.line(Amounts.ofBytes(removals.stream()
                                .mapToLong(Sweep.Removal::bytes)
                                .sum())))));
        Environment environment = host.workspace().home().environment();
        row.getChildren()
                .addAll(Layout.firstOf(
                        removals, PATHS_SHOWN, removal -> Type.CODE.line(environment.abbreviate(removal.path())), ""));
        return row;
    }

    private void apply(Sweep sweep) {
        sheet.setContent(Placeholders.waiting("Deleting", "Only what was listed goes."));
        sheet.setActions();
        host.overlay().setHeld(true);
        host.workspace().worker().run(() -> sweep.apply(planner), done -> {
            host.overlay().setHeld(false);
            if (done instanceof Load.Ready<Sweep>(Sweep gone)) {
                host.overlay().close();
                host.announce(Tone.SUCCESS, "Deleted " + Amounts.ofBytes(gone.bytes()));
            } else {
                show(done);
            }
        });
    }
}
