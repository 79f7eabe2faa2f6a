package jorgex.pi.console.sync;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import jorgex.pi.agent.Environment;
import jorgex.pi.agent.Problem;
import jorgex.pi.console.look.Tone;
import jorgex.pi.console.parts.Buttons;
import jorgex.pi.console.parts.Count;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.parts.Marks;
import jorgex.pi.console.parts.ShortPaths;
import jorgex.pi.console.parts.Tiles;
import jorgex.pi.console.parts.Type;
import jorgex.pi.console.review.PlanSections;
import jorgex.pi.console.review.Review.Sentence;
import jorgex.pi.console.state.Load;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** A task, with a glimpse of what it would do. */
final class ChoiceCard {
    private static final int GLIMPSE = 4;

    private ChoiceCard() {}

    static Node of(SyncModel.Choice choice, Environment environment, Consumer<Task> onReview) {
        Task task = choice.task();
        Button review = Buttons.plain("Review the " + task.title.toLowerCase(Locale.ROOT), () -> onReview.accept(task));
        HBox title = Layout.row(12, Type.HEADING.line(task.title));
        VBox card = Layout.styled(new VBox(), "panel", "choice");
        Tone tone = Tone.NEUTRAL;
        if (choice.outlook() instanceof Load.Failed<List<Sentence>>(Problem refusal)) {
            Problem problem = ShortPaths.in(refusal, environment);
            title.getChildren().add(Marks.badge(Tone.DANGER, Tone.DANGER.icon(), "Blocked"));
            card.getChildren()
                    .add(footer(new VBox(8, Type.BODY.of(problem.message()), Marks.remedy(problem.remedy()))));
        } else if (choice.outlook() instanceof Load.Ready<List<Sentence>>(var sentences) && !sentences.isEmpty()) {
            title.getChildren().add(Marks.badge(Tone.ACCENT, Feather.EDIT_3, Count.of(sentences.size(), "change")));
            card.getChildren().add(footer(glimpse(sentences)));
            if (task == Task.SYNC) {
                tone = Tone.ACCENT;
                review.getStyleClass().add("primary");
            }
        } else {
            title.getChildren().add(Marks.badge(Tone.NEUTRAL, Feather.CHECK, "Nothing to change"));
        }
        VBox words = Layout.filling(new VBox(2, title, Type.MUTED.of(task.purpose)));
        HBox head = Layout.row(16, Marks.emblem(tone, iconOf(task)), words, review);
        card.getChildren().addFirst(Layout.styled(head, "card-body"));
        return card;
    }

    private static Node glimpse(List<Sentence> sentences) {
        int shown = sentences.size() > GLIMPSE ? GLIMPSE - 1 : sentences.size();
        List<Node> lines = new ArrayList<>();
        sentences.subList(0, shown).forEach(sentence -> lines.add(PlanSections.sentence(sentence)));
        if (shown < sentences.size()) {
            Node rest = Type.MUTED.of("and " + (sentences.size() - shown) + " more");
            lines.add(Marks.bulleted(Tone.NEUTRAL, Feather.MORE_HORIZONTAL, rest));
        }
        return new Tiles(400, 8, lines);
    }

    private static Node footer(Node content) {
        return Layout.styled(new VBox(content), "panel-footer");
    }

    private static Ikon iconOf(Task task) {
        return switch (task) {
            case SYNC -> Feather.REFRESH_CW;
            case INSTALL -> Feather.DOWNLOAD;
            case UNINSTALL -> Feather.TRASH_2;
            case UPGRADE -> Feather.ARROW_UP_CIRCLE;
            case CLEANUP -> Feather.WIND;
        };
    }
}
