package jorgex.pi.console.code;

import java.nio.file.Path;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.PiHome;
import jorgex.pi.change.Excerpt;
import jorgex.pi.console.look.Tone;
import jorgex.pi.console.parts.Buttons;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.parts.Marks;
import jorgex.pi.console.parts.Type;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A file under its name, and what is wrong with one. */
public final class FilePanel {
    private FilePanel() {}

    /** It takes the height that its column leaves. Without an excerpt there is only the name, with the path to copy. */
    public static Node of(Path file, PiHome home, @Nullable Excerpt excerpt, Tone ofMark) {
        VBox panel = named(file, home);
        if (excerpt != null) {
            Layout.tall(panel).getChildren().add(CodeView.of("Text of " + home.nameOf(file), excerpt, ofMark));
        }
        return panel;
    }

    /** Stands where the file would. */
    public static Node absent(Path file, PiHome home) {
        VBox panel = named(file, home);
        Node words = new VBox(new FontIcon(Feather.FILE), Type.MUTED.of("There is no such file."));
        panel.getChildren().add(Layout.tall(Layout.styled(words, "blank")));
        return Layout.tall(panel);
    }

    /** What is wrong, where, and how to mend it. */
    public static Node notice(Flaw flaw, PiHome home) {
        return Marks.notice(Tone.DANGER, Type.STRONG.of(sentence(flaw, home)), Type.BODY.of(flaw.remedy()));
    }

    /** The flaw's message, with the file's short name for its path. */
    public static String sentence(Flaw flaw, PiHome home) {
        return home.nameOf(flaw.path())
                + flaw.message().substring(flaw.path().toString().length());
    }

    private static VBox named(Path file, PiHome home) {
        String name = home.nameOf(file);
        Node title = FileName.of(name);
        Node copy = Buttons.icon("Copy the path of " + name, Feather.COPY, () -> Buttons.copy(file.toString()));
        VBox panel =
                Layout.styled(new VBox(Layout.styled(Layout.row(8, title, copy), "heading")), "panel", "file-panel");
        return Layout.dressed(panel, FilePanel.class, "code.css");
    }
}
