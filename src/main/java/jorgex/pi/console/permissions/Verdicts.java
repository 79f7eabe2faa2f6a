package jorgex.pi.console.permissions;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import jorgex.pi.console.look.Tone;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.parts.Marks;
import jorgex.pi.console.parts.Type;
import jorgex.pi.console.permissions.PermissionsModel.Answer;
import jorgex.pi.console.permissions.PermissionsModel.Stage;
import jorgex.pi.policy.Decision;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** How a decision, and the way to it, is shown. */
final class Verdicts {
    private Verdicts() {}

    static Label badge(Decision decision) {
        return Marks.badge(toneOf(decision), iconOf(decision), decision.word());
    }

    static List<Node> of(Answer answer) {
        Tone tone = toneOf(answer.decision());
        Node words = Layout.filling(new VBox(2, Type.DISPLAY.of(answer.verdict()), Type.BODY.of(answer.reason())));
        VBox panel = new VBox(Layout.styled(
                Layout.row(16, Marks.largeEmblem(tone, iconOf(answer.decision())), words), "padded"));
        if (answer.stages().size() > 1) {
            panel.getChildren()
                    .add(Layout.styled(
                            Layout.rows(Layout.firstOf(
                                    answer.stages(), PermissionsModel.MOST_STAGES, Verdicts::of, "policy explain")),
                            "stages"));
        }
        List<Node> all = new ArrayList<>(List.of(tone.tint(Layout.styled(panel, "panel", "verdict"))));
        answer.gaps().forEach(gap -> all.add(caution(gap)));
        return all;
    }

    static Node caution(String sentence) {
        return Marks.notice(Tone.WARNING, Type.BODY.of(sentence));
    }

    private static Node of(Stage stage) {
        VBox words = new VBox(2, Type.CODE.of(stage.subject()), Type.CAPTION.of(stage.gate() + " · " + stage.reason()));
        return Layout.row(12, Layout.filling(words), badge(stage.decision()));
    }

    private static Tone toneOf(Decision decision) {
        return switch (decision) {
            case ALLOW -> Tone.SUCCESS;
            case ASK -> Tone.WARNING;
            case DENY -> Tone.DANGER;
        };
    }

    private static Ikon iconOf(Decision decision) {
        return decision == Decision.ASK ? Feather.HELP_CIRCLE : toneOf(decision).icon();
    }
}
