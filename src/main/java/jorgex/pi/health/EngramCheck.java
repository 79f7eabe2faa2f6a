package jorgex.pi.health;

import static jorgex.pi.health.Check.Subject.ENGRAM;

import java.nio.file.Path;
import jorgex.pi.agent.Engram;

final class EngramCheck {
    static final String MEND_VARIABLE = "Set ENGRAM_BIN to the full path of the engram program, or unset it.";

    private EngramCheck() {}

    static Check of(Inspection inspection) {
        Engram engram = inspection.engram();
        Path path = engram.path();
        String place =
                path == null ? Engram.VARIABLE : inspection.home().environment().abbreviate(path);
        if (engram.state() == Engram.State.READY) {
            return Check.ok(
                    ENGRAM, "The memory program is " + (engram.named() ? "named by ENGRAM_BIN." : "on PATH."), place);
        }
        if (engram.named()) {
            String summary =
                    engram.state() == Engram.State.INVALID ? engram.reason() : "ENGRAM_BIN does not name a program.";
            return new Check(ENGRAM, Check.State.BROKEN, false, summary, place, MEND_VARIABLE);
        }
        return Check.notSetUp(
                ENGRAM,
                "Pi has no memory between sessions.",
                "No engram on the PATH that this program sees",
                "Install Engram, or set ENGRAM_BIN to its full path.");
    }
}
