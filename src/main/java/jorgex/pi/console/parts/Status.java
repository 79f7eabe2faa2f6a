package jorgex.pi.console.parts;

import javafx.scene.control.Label;
import jorgex.pi.console.look.Tone;
import org.kordamp.ikonli.Ikon;

/** The icon and word that sum a thing up, since a colour alone says nothing to some. */
public record Status(Tone tone, Ikon icon, String word) {
    public Status(Tone tone, String word) {
        this(tone, tone.icon(), word);
    }

    public Label badge() {
        return Marks.badge(tone, icon, word);
    }
}
