package jorgex.pi.console.history;

import java.util.StringJoiner;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import jorgex.pi.console.look.Tone;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.parts.ListDetail;
import jorgex.pi.console.parts.Marks;
import jorgex.pi.console.parts.Type;
import jorgex.pi.console.review.Recap;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** A stop on the timeline: an icon on the rail, what it was, and when. */
final class MomentRow {
    private MomentRow() {}

    static ListDetail.Row of(Moment moment) {
        return switch (moment) {
            case Moment.Change change ->
                change.undoneBy() == 0 ? row(change, Tone.ACCENT) : row(change, Tone.NEUTRAL, undone(change));
            case Moment.Damaged damaged ->
                row(
                        Tone.DANGER,
                        Tone.DANGER.icon(),
                        "Damaged entry",
                        "Cannot be shown or undone",
                        "Change " + damaged.damage().id());
            case Moment.Backup backup ->
                row(
                        Tone.NEUTRAL,
                        Feather.ARCHIVE,
                        "Policy backup",
                        backup.madeBy() == 0 ? "Its change is not in the history" : "Made by change " + backup.madeBy(),
                        backup.time());
            case Moment.Unreadable _ ->
                row(Tone.DANGER, Tone.DANGER.icon(), "Cannot be read", "The details say why", "");
        };
    }

    private static ListDetail.Row row(Moment.Change change, Tone tone, Label... marks) {
        String when = "Change " + change.entry().id() + " · " + change.time();
        return row(tone, iconOf(change.entry().command()), change.title(), gistOf(change), when, marks);
    }

    private static ListDetail.Row row(Tone tone, Ikon icon, String title, String gist, String time, Label... marks) {
        Node stop = Layout.styled(
                new VBox(
                        Layout.tall(Layout.styled(new Region(), "rail", "above")),
                        Marks.emblem(tone, icon),
                        Layout.tall(Layout.styled(new Region(), "rail", "below"))),
                "stop");
        HBox top = Layout.row(8, Layout.filling(Type.STRONG.line(title)), Layout.rigid(Type.CAPTION.line(time)));
        VBox words = Layout.styled(Layout.filling(new VBox(2, top, Type.MUTED.of(gist))), "words");
        StringJoiner spoken = new StringJoiner(", ").add(title).add(gist).add(time);
        for (Label mark : marks) {
            words.getChildren().add(mark);
            spoken.add(mark.getText());
        }
        return new ListDetail.Row(new HBox(12, stop, words), spoken.toString());
    }

    private static Label undone(Moment.Change change) {
        return Marks.badge(Tone.WARNING, Feather.CORNER_UP_LEFT, "Undone by change " + change.undoneBy());
    }

    private static String gistOf(Moment.Change change) {
        return change.entry().undoes() > 0 ? "Took back " + change.takenBack() : Recap.summary(change.entry());
    }

    private static Ikon iconOf(String command) {
        return switch (command) {
            case "sync" -> Feather.REFRESH_CW;
            case "upgrade" -> Feather.ARROW_UP_CIRCLE;
            case "cleanup" -> Feather.WIND;
            case "undo" -> Feather.CORNER_UP_LEFT;
            case "theme use", "theme save" -> Feather.DROPLET;
            default -> Feather.EDIT_3;
        };
    }
}
