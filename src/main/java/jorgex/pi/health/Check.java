package jorgex.pi.health;

import java.nio.file.Path;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.Immovable;
import jorgex.pi.agent.PiHome;
import org.jspecify.annotations.Nullable;

/**
 * The result of one of the doctor's checks, in words for people.
 *
 * @param passes the contract's answer, which knows nothing between ok and error
 * @param evidence what was looked at
 */
public record Check(
        Subject subject,
        State state,
        boolean passes,
        String summary,
        String evidence,
        @Nullable String remedy) {

    /** In the contract's order. */
    public enum Subject {
        PACKAGE("JorgeX package"),
        ENGRAM("Engram"),
        CONTEXT7("Context7"),
        PERMISSIONS("Permissions"),
        EXPERIENCE("Experience"),
        /** Not one of the contract's, and listed only when broken. */
        MODELS("Models");

        private final String title;

        Subject(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }
    }

    public enum State {
        OK("OK"),
        /** Never set up, which is not the same as broken. */
        NOT_SET_UP("Not set up"),
        NEEDS_SYNC("Needs a sync"),
        /** Another check's fault is in the way. */
        UNKNOWN("Cannot tell"),
        BROKEN("Broken");

        private final String word;

        State(String word) {
            this.word = word;
        }

        public String word() {
            return word;
        }
    }

    static Check ok(Subject subject, String summary, String evidence) {
        return new Check(subject, State.OK, true, summary, evidence, null);
    }

    static Check notSetUp(Subject subject, String summary, String evidence, String remedy) {
        return new Check(subject, State.NOT_SET_UP, false, summary, evidence, remedy);
    }

    /** A first sync is owed only once the package is registered. */
    static Check needsSync(Subject subject, String summary, Path missingReceipt, Inspection inspection) {
        String evidence = inspection.home().nameOf(missingReceipt) + " is absent";
        return new Check(
                subject, State.NEEDS_SYNC, !inspection.isRegistered(), summary, evidence, syncAdvice(inspection));
    }

    private static String syncAdvice(Inspection inspection) {
        if (inspection.registration().flaw() != null) {
            return "Mend settings.json, then run a sync.";
        }
        String immovable = Immovable.reason(inspection.home().settings());
        return immovable == null
                ? "Run a sync."
                : "settings.json " + immovable + ". A sync will list the values to set wherever it is managed.";
    }

    static Check broken(Subject subject, Flaw flaw, PiHome home) {
        String summary = home.nameOf(flaw.path()) + " " + flaw.predicate() + ".";
        String place =
                home.environment().abbreviate(flaw.path()) + (flaw.position() == null ? "" : ", " + flaw.position());
        return new Check(subject, State.BROKEN, false, summary, place, flaw.remedy());
    }
}
