package jorgex.pi.console.review;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import jorgex.pi.change.Plan;
import jorgex.pi.console.look.Tone;
import jorgex.pi.console.parts.Disclosure;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.parts.Marks;
import jorgex.pi.console.parts.Type;
import org.kordamp.ikonli.feather.Feather;

/** The lists that a plan is shown as. */
public final class PlanSections {
    private PlanSections() {}

    /** A sentence, with a sign for the kind of change. */
    public static HBox sentence(Review.Sentence sentence) {
        Node text = Type.PLAIN.of(sentence.text());
        return switch (sentence.verb()) {
            case CREATED -> Marks.bulleted(Tone.SUCCESS, Feather.PLUS, text);
            case REMOVED -> Marks.bulleted(Tone.DANGER, Feather.MINUS, text);
            case RELEASED -> Marks.bulleted(Tone.NEUTRAL, Feather.USER, text);
            case null, default -> Marks.bulleted(Tone.ACCENT, Feather.ARROW_RIGHT, text);
        };
    }

    public static Node sentences(List<Review.Sentence> sentences) {
        return Layout.styled(
                Layout.rows(sentences.stream().map(PlanSections::sentence).toList()), "panel");
    }

    static Node leftAlone(List<Plan.LeftAlone> notes) {
        List<HBox> rows = notes.stream()
                .map(note -> Marks.bulleted(
                        Tone.NEUTRAL, Feather.LOCK, Type.PLAIN.of(note.subject()), Type.MUTED.of(note.reason())))
                .toList();
        return Layout.styled(Layout.rows(rows), "panel");
    }

    static Node files(Review review) {
        VBox files = Layout.section("File by file");
        review.diffs().files().forEach(file -> files.getChildren().add(DiffView.of(file, true)));
        files.getChildren()
                .add(new Disclosure(
                        "details",
                        () -> details(review),
                        Type.STRONG.of("Details"),
                        Type.MUTED.line("Action codes and receipts")));
        return files;
    }

    private static Node details(Review review) {
        VBox details = Layout.styled(new VBox(), "card-body");
        VBox codes = new VBox(2);
        review.plan().actions().forEach(action -> codes.getChildren().add(Type.CODE.of(action.code())));
        if (!codes.getChildren().isEmpty()) {
            details.getChildren().add(codes);
        }
        review.diffs().records().forEach(file -> details.getChildren().add(DiffView.of(file, false)));
        return details;
    }
}
