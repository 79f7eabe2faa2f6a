package jorgex.pi.lifecycle;

import jorgex.pi.agent.Product;
import jorgex.pi.change.Draft;
import jorgex.pi.change.Plan;
import jorgex.pi.change.Planner;

/** Takes back whatever is still ours and deletes the receipts, so that the next sync is a first one. */
record Cleanup(Product product) implements Planner {
    @Override
    public Plan plan(Draft draft) {
        withdraw(new Fields(draft), draft);
        draft.leaveAlone(
                "Everything else", "Packages, credentials, sessions, MCP servers and Engram are never touched.");
        return draft.toPlan("cleanup");
    }

    /** Returns the theme file, about which the caller may have more to decide. */
    ThemeFile withdraw(Fields fields, Draft draft) {
        fields.withdraw(ManagedField.WITHDRAWAL_ORDER);
        fields.save(false);

        PolicyFile policy = new PolicyFile(draft);
        policy.withdraw();
        policy.forgetOffer();
        policy.save();

        ThemeFile theme = new ThemeFile(draft, product, fields.settingsFile());
        theme.withdraw(fields.settings());
        return theme;
    }
}
