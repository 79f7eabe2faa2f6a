package jorgex.pi.console.ownership;

import jorgex.pi.console.look.Tone;
import jorgex.pi.console.parts.Status;
import jorgex.pi.lifecycle.Ownership;
import jorgex.pi.lifecycle.Receipt;
import org.kordamp.ikonli.feather.Feather;

/** What sums each subject up. */
final class Statuses {
    private Statuses() {}

    static Status of(Subject subject) {
        return switch (subject) {
            case Subject.Managed managed -> of(managed.row().owner());
            case Subject.OurReceipt ours -> of(ours.receipt());
            case Subject.Broken _ -> new Status(Tone.DANGER, "Broken");
            case Subject.NeverTouched _ -> new Status(Tone.NEUTRAL, Feather.LOCK, "Left alone");
        };
    }

    private static Status of(Ownership.Owner owner) {
        return switch (owner) {
            case OURS -> new Status(Tone.ACCENT, Feather.EYE, "Ours");
            case YOURS -> new Status(Tone.SUCCESS, Feather.USER, "Yours");
            case RELEASED -> new Status(Tone.SUCCESS, Feather.UNLOCK, "Released");
            case ABSENT -> new Status(Tone.NEUTRAL, "Absent");
            case UNKNOWN -> new Status(Tone.WARNING, Feather.HELP_CIRCLE, "Unknown");
        };
    }

    private static Status of(Receipt receipt) {
        if (receipt.flaw() != null) {
            return new Status(Tone.DANGER, "Invalid");
        }
        return receipt.isAbsent() ? of(Ownership.Owner.ABSENT) : new Status(Tone.NEUTRAL, Feather.CHECK, "Valid");
    }
}
