package jorgex.pi.console.sync;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import jorgex.pi.console.look.Tone;
import jorgex.pi.console.parts.CurrentValue;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.parts.Type;
import jorgex.pi.lifecycle.Ownership;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Every setting that a sync looks after, so that what it leaves is as plain as what it changes. */
final class ProspectTable {
    private ProspectTable() {}

    static Node of(List<Prospect> prospects) {
        List<Node> rows = new ArrayList<>();
        rows.add(row(
                Type.CAPTION.of("Setting"),
                Type.CAPTION.of("Now"),
                Type.CAPTION.of("JorgeX default"),
                Type.CAPTION.of("A sync would")));
        for (Prospect prospect : prospects) {
            Ownership.Row setting = prospect.row();
            rows.add(row(
                    Type.PLAIN.of(setting.title()),
                    CurrentValue.of(setting),
                    Type.CODE.of(String.valueOf(setting.managed())),
                    fate(prospect.fate())));
        }
        return Layout.styled(Layout.rows(rows), "panel", "prospects");
    }

    private static HBox row(Label setting, Label now, Label byDefault, Label fate) {
        return Layout.row(
                16,
                Layout.styled(Layout.filling(setting), "setting"),
                Layout.filling(now),
                Layout.filling(byDefault),
                Layout.filling(fate));
    }

    private static Label fate(Prospect.Fate fate) {
        return switch (fate) {
            case SET -> fate(Tone.SUCCESS, Feather.PLUS, "Set it");
            case IN_PLACE -> fate(Tone.NEUTRAL, Feather.CHECK, "Keep it");
            case YOURS -> fate(Tone.NEUTRAL, Feather.USER, "Leave yours");
            case LEFT_UNSET -> fate(Tone.NEUTRAL, Tone.NEUTRAL.icon(), "Leave it unset");
            case BLOCKED -> fate(Tone.NEUTRAL, Feather.SLASH, "Not run");
        };
    }

    private static Label fate(Tone tone, Ikon icon, String words) {
        Label label = tone.tint(Layout.styled(Type.PLAIN.of(words), "toned"));
        label.setGraphic(new FontIcon(icon));
        return label;
    }
}
