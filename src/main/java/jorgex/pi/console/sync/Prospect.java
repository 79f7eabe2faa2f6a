package jorgex.pi.console.sync;

import java.util.List;
import jorgex.pi.change.Action;
import jorgex.pi.change.Plan;
import jorgex.pi.console.state.Load;
import jorgex.pi.lifecycle.Ownership;

/** A setting as it is now, beside our default and what a sync would do with it. */
record Prospect(Ownership.Row row, Fate fate) {
    enum Fate {
        SET,
        IN_PLACE,
        YOURS,
        LEFT_UNSET,
        BLOCKED
    }

    static List<Prospect> of(List<Ownership.Row> rows, Load<Plan> sync) {
        return rows.stream()
                .filter(row -> !row.isWholeFile())
                .map(row -> new Prospect(row, fateOf(row, sync)))
                .toList();
    }

    private static Fate fateOf(Ownership.Row row, Load<Plan> sync) {
        if (!(sync instanceof Load.Ready<Plan>(Plan plan))) {
            return Fate.BLOCKED;
        }
        if (plan.actions().stream()
                .anyMatch(action ->
                        action.verb() == Action.Verb.CREATED && action.target().equals(row.target()))) {
            return Fate.SET;
        }
        if (row.current() == null) {
            return Fate.LEFT_UNSET;
        }
        return row.owner() == Ownership.Owner.OURS ? Fate.IN_PLACE : Fate.YOURS;
    }
}
