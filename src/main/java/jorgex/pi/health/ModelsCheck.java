package jorgex.pi.health;

import java.util.Optional;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.lifecycle.ModelReceipt;

/** The contract's five checks never read models.json or its receipt, but nobody should be told that all is well. */
final class ModelsCheck {
    private ModelsCheck() {}

    static Optional<Check> ifBroken(Snapshot snapshot) {
        Flaw inFile = snapshot.models().flaw();
        return Optional.ofNullable(inFile == null ? ModelReceipt.in(snapshot).flaw() : inFile)
                .map(flaw -> Check.broken(Check.Subject.MODELS, flaw, snapshot.home()));
    }
}
