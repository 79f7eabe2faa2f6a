package jorgex.pi.console.appearance;

import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.PiHome;
import jorgex.pi.console.look.Tone;
import jorgex.pi.console.parts.Count;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.parts.Marks;
import jorgex.pi.console.parts.Type;
import jorgex.pi.theme.Fault;
import jorgex.pi.theme.Gallery;
import jorgex.pi.theme.ThemeSetting;

/** What stands between a theme and Pi. */
final class Notices {
    private static final String MADE_BY_PI = "system";

    private Notices() {}

    /** The most pressing thing only, so that the preview keeps its room. */
    static List<Node> of(Card card, Gallery gallery, PiHome home) {
        List<Fault> faults = card.theme().faults(gallery.release());
        if (!faults.isEmpty()) {
            String verdict = card.theme().verdict(gallery.release()).description();
            String more = faults.size() == 1 ? "" : " Checks lists " + Count.of(faults.size() - 1, "more fault") + ".";
            Fault first = faults.getFirst();
            return notice(
                    Tone.DANGER,
                    "Pi " + gallery.release().version() + " " + verdict + at(first.flaw()),
                    first.sentence() + " " + first.flaw().remedy() + more);
        }
        if (!card.isUsable() && !card.isBroken()) {
            Path shadow = card.entry().shadowedBy();
            String instead = shadow == null ? "" : " That is " + home.nameOf(shadow) + ".";
            return notice(
                    Tone.WARNING,
                    "Pi will not use this file",
                    card.entry().reach().explanation() + instead);
        }
        if (!gallery.flaws().isEmpty()) {
            Flaw flaw = gallery.flaws().getFirst();
            String fault = home.nameOf(flaw.path()) + " " + flaw.predicate() + at(flaw);
            String effect = allowsChoosing(gallery, home)
                    ? " Until then, some themes may be missing."
                    : " Until then, no theme can be put to use, and some may be missing.";
            return notice(Tone.WARNING, fault, flaw.remedy() + effect);
        }
        if (!gallery.missing().isEmpty()) {
            return notice(
                    Tone.WARNING,
                    "Pi cannot load the theme that is set: " + String.join(" and ", gallery.missing()),
                    "It falls back to its default. Use another theme, or mend " + home.nameOf(gallery.selectedIn())
                            + ".");
        }
        return List.of();
    }

    /** The choice of a theme is written in the user's settings, which must be sound for that. */
    static boolean allowsChoosing(Gallery gallery, PiHome home) {
        return gallery.flaws().stream().noneMatch(flaw -> flaw.path().equals(home.settings()));
    }

    /** A theme of Pi's own may have no card to say that it is in use. */
    static List<Node> unlisted(Gallery gallery) {
        ThemeSetting selection = gallery.selection();
        if (selection == null
                || !gallery.missing().isEmpty()
                || (gallery.named(selection.light()) != null && gallery.named(selection.dark()) != null)) {
            return List.of();
        }
        String heading = selection.isPair()
                ? "In use: “" + selection.light() + "” when light, “" + selection.dark() + "” when dark"
                : "In use: Pi’s “" + selection.dark() + "” theme";
        boolean isMade =
                selection.light().equals(MADE_BY_PI) || selection.dark().equals(MADE_BY_PI);
        String reason = isMade
                ? "Pi makes “" + MADE_BY_PI + "” from your terminal’s colours, so it has no preview."
                : "Pi’s own themes are listed once Pi is found.";
        return List.of(Layout.styled(new VBox(2, Type.STRONG.of(heading), Type.MUTED.of(reason)), "unlisted"));
    }

    private static String at(Flaw flaw) {
        return flaw.position() == null ? "" : " (" + flaw.position() + ")";
    }

    private static List<Node> notice(Tone tone, String heading, String body) {
        return List.of(Marks.notice(tone, Type.STRONG.of(heading), Type.BODY.of(body)));
    }
}
