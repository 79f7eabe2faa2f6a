package jorgex.pi.change;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a plan does.
 *
 * @param sentence the same for people; null for routine steps, such as making the object that holds a value
 */
public record Action(Verb verb, String target, @Nullable String sentence) {
    public enum Verb {
        CREATED,
        REMOVED,
        RELEASED,
        PRUNED,
        PRESERVED,
        INITIALIZED,
        BACKUP,
        UPGRADED,
        /** A value that the user chose, and which is theirs. */
        SELECTED,
        /** A file of the user's, written at their request. */
        SAVED,
        /** A fault mended at the user's request. */
        REPAIRED,
        /** Such a fault put back. */
        RESTORED
    }

    static Action parse(String code, @Nullable String sentence) {
        String[] halves = code.split(":", 2);
        if (halves.length < 2) {
            throw new IllegalArgumentException("Not an action");
        }
        return new Action(Verb.valueOf(halves[0].toUpperCase(Locale.ROOT)), halves[1], sentence);
    }

    /** The contract's {@code verb:target}. */
    public String code() {
        return verb.name().toLowerCase(Locale.ROOT) + ":" + target;
    }
}
