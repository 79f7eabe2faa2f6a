package jorgex.pi.console.health;

import javafx.scene.layout.VBox;
import jorgex.pi.console.look.Tone;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.parts.Marks;
import jorgex.pi.console.parts.Type;
import jorgex.pi.health.Check;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** One check: its state, what that means, the remedy, and the evidence underneath. */
final class CheckCard {
    private CheckCard() {}

    static VBox of(Check check) {
        VBox body = Layout.styled(
                new VBox(
                        Layout.row(
                                10,
                                new FontIcon(iconOf(check.subject())),
                                Layout.filling(Type.HEADING.of(check.subject().title())),
                                Marks.badge(
                                        toneOf(check.state()),
                                        iconOf(check.state()),
                                        check.state().word())),
                        Type.BODY.of(check.summary())),
                "card-body");
        if (check.remedy() != null) {
            body.getChildren().add(Marks.remedy(check.remedy()));
        }
        VBox evidence = new VBox(2, Type.CAPTION.of("Evidence"), Type.CODE.of(check.evidence()));
        VBox card = new VBox(Layout.tall(body), Layout.styled(evidence, "well"));
        return toneOf(check.state()).tint(Layout.styled(card, "panel", "check-card"));
    }

    static Tone toneOf(Check.State state) {
        return switch (state) {
            case OK -> Tone.SUCCESS;
            case NOT_SET_UP, UNKNOWN -> Tone.NEUTRAL;
            case NEEDS_SYNC -> Tone.ACCENT;
            case BROKEN -> Tone.DANGER;
        };
    }

    static Ikon iconOf(Check.State state) {
        return switch (state) {
            case NEEDS_SYNC -> Feather.REFRESH_CW;
            case UNKNOWN -> Feather.HELP_CIRCLE;
            case OK, NOT_SET_UP, BROKEN -> toneOf(state).icon();
        };
    }

    private static Ikon iconOf(Check.Subject subject) {
        return switch (subject) {
            case PACKAGE -> Feather.PACKAGE;
            case ENGRAM -> Feather.DATABASE;
            case CONTEXT7 -> Feather.BOOK_OPEN;
            case PERMISSIONS -> Feather.SHIELD;
            case MODELS -> Feather.CPU;
            case EXPERIENCE -> Feather.DROPLET;
        };
    }
}
