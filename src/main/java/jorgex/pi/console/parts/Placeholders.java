package jorgex.pi.console.parts;

import javafx.animation.FadeTransition;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import jorgex.pi.agent.Problem;
import jorgex.pi.console.look.Tone;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** What stands in for content that is empty, still loading, or failed. */
public final class Placeholders {
    private Placeholders() {}

    public static VBox message(Tone tone, Ikon icon, String heading, String explanation) {
        VBox words = Layout.styled(new VBox(Type.HEADING.of(heading), Type.MUTED.of(explanation)), "words");
        return Layout.styled(new VBox(Marks.largeEmblem(tone, icon), words), "placeholder-view");
    }

    public static Node loading(String heading) {
        return waiting(heading, "Looking changes nothing.");
    }

    /** Fades in late, because most work is over before anyone could read it. */
    public static Node waiting(String heading, String explanation) {
        VBox view = message(Tone.NEUTRAL, Feather.LOADER, heading, explanation);
        view.setOpacity(0);
        FadeTransition fade = new FadeTransition(Duration.millis(150), view);
        fade.setDelay(Duration.millis(200));
        fade.setToValue(1);
        fade.play();
        view.parentProperty().subscribe((_, parent) -> {
            if (parent == null) {
                fade.stop();
            }
        });
        return Layout.tall(view);
    }

    public static Node failure(String heading, Problem problem, Node... more) {
        VBox words = new VBox(
                16,
                new VBox(4, Type.HEADING.of(heading), Type.BODY.of(problem.message())),
                Marks.remedy(problem.remedy()));
        words.getChildren().addAll(more);
        HBox body = new HBox(16, Marks.emblem(Tone.DANGER, Tone.DANGER.icon()), Layout.filling(words));
        HBox code = Layout.row(24, Type.CAPTION.of("Code"), Type.CODE.of(problem.code()));
        VBox card = Layout.styled(
                new VBox(Layout.styled(body, "padded"), Layout.styled(code, "panel-footer")), "panel", "failure");
        return Layout.centred(card);
    }
}
