package jorgex.pi.console.parts;

import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import jorgex.pi.agent.Printable;
import jorgex.pi.agent.Problem;
import jorgex.pi.console.look.Tone;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The ways that a tone is shown. */
public final class Marks {
    static final String COMMAND = "Run: ";

    private Marks() {}

    /** A status, as icon plus word. */
    public static Label badge(Tone tone, Ikon icon, String word) {
        return Layout.rigid(tone.tint(Layout.styled(new Label(Printable.line(word), new FontIcon(icon)), "badge")));
    }

    /** Keys to press. */
    public static Label keys(String keys) {
        return Layout.rigid(Layout.styled(new Label(keys), "keys"));
    }

    /** An icon on a tinted tile. */
    public static Region emblem(Tone tone, Ikon icon) {
        return fixed(tone, icon, "emblem");
    }

    public static Region largeEmblem(Tone tone, Ikon icon) {
        return Layout.styled(emblem(tone, icon), "large");
    }

    /** Lines of text with an icon beside the first. */
    public static HBox bulleted(Tone tone, Ikon icon, Node... lines) {
        return new HBox(10, fixed(tone, icon, "bullet"), Layout.filling(new VBox(4, lines)));
    }

    /** A tinted box that asks to be read. */
    public static HBox notice(Tone tone, Node... lines) {
        return tone.tint(Layout.styled(bulleted(tone, tone.icon(), lines), "notice"));
    }

    public static HBox notice(Tone tone, Problem problem) {
        return notice(tone, Type.STRONG.of(problem.message()), Type.BODY.of(problem.remedy()));
    }

    /** What to do. A command is set apart, ready to copy. */
    public static Node remedy(String remedy) {
        if (!remedy.startsWith(COMMAND)) {
            return bulleted(Tone.ACCENT, Feather.CORNER_DOWN_RIGHT, Type.STRONG.of(remedy));
        }
        String command = remedy.substring(COMMAND.length());
        Node copy = Buttons.icon("Copy the command", Feather.COPY, () -> Buttons.copy(command));
        Node line = Layout.styled(Layout.row(0, Layout.filling(Type.CODE.of(command)), copy), "command");
        return new VBox(8, remedy("Run this in a terminal:"), line);
    }

    private static Region fixed(Tone tone, Ikon icon, String styleClass) {
        StackPane holder = tone.tint(Layout.styled(new StackPane(new FontIcon(icon)), styleClass));
        holder.setMinSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        holder.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        return holder;
    }
}
