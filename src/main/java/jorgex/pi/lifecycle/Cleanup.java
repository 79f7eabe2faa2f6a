package jorgex.pi.lifecycle;

import jorgex.pi.agent.Product;
import jorgex.pi.change.Draft;
import jorgex.pi.change.Plan;
import jorgex.pi.change.Planner;

/** Takes back whatever is still ours and deletes the receipts, so that the next sync is a first one. */
record Cleanup(Product product) implements Planner {
    @Override
    public Plan plan(Draft draft) {
        Fields fields = new Fields(draft);
        fields.withdraw(ManagedField.WITHDRAWAL_ORDER);
        fields.save(false);

        PolicyFile policy = new PolicyFile(draft);
        policy.withdraw();
        policy.forgetOffer();
        policy.save();

        new ThemeFile(draft, product).withdraw(fields.settings());
        draft.leaveAlone(
                "Everything else", "Packages, credentials, sessions, MCP servers and Engram are never touched.");
        return draft.toPlan("cleanup");
    }
}
