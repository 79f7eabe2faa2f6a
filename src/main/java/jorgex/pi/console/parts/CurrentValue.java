package jorgex.pi.console.parts;

import javafx.scene.control.Label;
import jorgex.pi.agent.Flaw;
import jorgex.pi.lifecycle.Ownership;

/** A managed setting's value, or why it has none. */
public final class CurrentValue {
    private CurrentValue() {}

    public static Label of(Ownership.Row row) {
        if (row.current() != null) {
            return Layout.styled(Type.CODE.of(row.current()), "value");
        }
        Flaw doubt = row.doubt();
        return Type.MUTED.of(doubt != null && doubt.path().equals(row.file()) ? "Cannot be read" : "Not set");
    }
}
