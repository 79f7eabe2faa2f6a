package jorgex.pi.console.appearance;

import java.util.Locale;
import jorgex.pi.agent.loading.Origin;
import jorgex.pi.agent.loading.Reach;
import jorgex.pi.console.look.Tone;
import jorgex.pi.console.parts.Status;
import org.kordamp.ikonli.feather.Feather;

/** The one thing that the gallery says of a theme beside its name. */
final class ThemeBadge {
    private ThemeBadge() {}

    static Status of(Card card) {
        if (card.draft() != null) {
            return new Status(Tone.ACCENT, Feather.EDIT_2, "Not saved");
        }
        if (card.isBroken()) {
            return new Status(Tone.DANGER, card.entry().isSelected() ? "Set, but broken" : "Broken");
        }
        if (!card.isUsable() || (card.entry().isSelected() && card.entry().reach() != Reach.FOUND)) {
            String reason = card.entry().reach().description();
            return new Status(
                    Tone.WARNING,
                    Feather.EYE_OFF,
                    reason.substring(0, 1).toUpperCase(Locale.ROOT) + reason.substring(1));
        }
        return switch (card.entry().selected()) {
            case ALWAYS -> inUse("In use");
            case WHEN_LIGHT -> inUse("In use when light");
            case WHEN_DARK -> inUse("In use when dark");
            case NO ->
                card.theme().isPortable() || card.entry().origin() == Origin.BUILT_IN
                        ? new Status(Tone.NEUTRAL, card.theme().isDark() ? Feather.MOON : Feather.SUN, card.kind())
                        : new Status(Tone.WARNING, "Not for every Pi");
        };
    }

    private static Status inUse(String words) {
        return new Status(Tone.SUCCESS, words);
    }
}
