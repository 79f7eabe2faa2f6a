package jorgex.pi.console.review;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Problem;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.console.look.Tone;
import jorgex.pi.console.page.Host;
import jorgex.pi.console.parts.Buttons;
import jorgex.pi.console.parts.ErrandBar;
import jorgex.pi.console.parts.Facts;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.parts.Marks;
import jorgex.pi.console.parts.Placeholders;
import jorgex.pi.console.parts.Sheet;
import jorgex.pi.console.parts.Type;
import jorgex.pi.console.state.Errand;
import jorgex.pi.console.state.Load;
import jorgex.pi.console.state.Workspace;
import jorgex.pi.host.Answer;
import jorgex.pi.host.PiSearch;
import jorgex.pi.host.Probe;
import org.jspecify.annotations.Nullable;

/** Asks the real Pi whether it starts, and shows its answer. */
public final class ProbeDialog {
    private static final String TITLE = "Verify with Pi";

    private ProbeDialog() {}

    /** The location is that of the Pi to ask, if not the first that is found. */
    public static void open(Host host, PiHome subject, boolean needsAModel, @Nullable Path piLocation) {
        Workspace workspace = host.workspace();
        Errand errand = new Errand(workspace.worker());
        VBox outcome = new VBox(16, ErrandBar.of(errand));
        Runnable close = () -> {
            errand.cancel();
            host.overlay().close();
        };
        Sheet sheet = new Sheet(
                TITLE,
                new VBox(
                        4,
                        Type.DISPLAY.of(TITLE),
                        Type.MUTED.of(
                                "Pi starts offline, with your extensions, on a scratch copy that has no keys. Your files stay as they are.")),
                outcome);
        sheet.setActions(Buttons.plain("Close", close));
        host.overlay().show(TITLE, sheet, close);
        errand.start(
                "Waiting for Pi",
                progress -> {
                    PiSearch search = PiSearch.of(workspace.committer().look(), piLocation);
                    if (search.wrongChoice() instanceof Problem wrong) {
                        throw wrong.refusal();
                    }
                    return new Probe(
                                    new Snapshot(subject, List.of()),
                                    search.install(),
                                    false,
                                    Probe.USUAL_PATIENCE,
                                    progress)
                            .state(needsAModel);
                },
                load -> {
                    if (load instanceof Load.Ready<Answer>(Answer answer)) {
                        outcome.getChildren().setAll(viewOf(answer));
                    } else if (load instanceof Load.Failed<Answer>(Problem problem)) {
                        outcome.getChildren().setAll(Placeholders.failure("Could not verify", problem));
                    }
                });
    }

    private static Node viewOf(Answer answer) {
        Tone tone = switch (answer.verdict()) {
            case YES -> Tone.SUCCESS;
            case NO -> Tone.DANGER;
            case UNKNOWN -> Tone.WARNING;
        };
        VBox words = new VBox(2, Type.DISPLAY.of(answer.verdict().word()), Type.BODY.of(answer.message()));
        VBox panel = new VBox(
                Layout.styled(Layout.row(16, Marks.largeEmblem(tone, tone.icon()), Layout.filling(words)), "padded"));
        Map<String, String> facts = new LinkedHashMap<>();
        answer.facts()
                .forEach((name, value) -> facts.put(
                        name.substring(0, 1).toUpperCase(Locale.ROOT)
                                + name.substring(1).replaceAll("(?=[A-Z])", " ").toLowerCase(Locale.ROOT),
                        value));
        if (!facts.isEmpty()) {
            panel.getChildren().add(Layout.styled(new VBox(Facts.of(facts)), "panel-footer"));
        }
        return tone.tint(Layout.styled(panel, "panel", "verdict"));
    }
}
