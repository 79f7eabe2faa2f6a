package jorgex.pi.lifecycle;

import java.util.List;
import java.util.Map;
import jorgex.pi.agent.PackageEntry;
import jorgex.pi.agent.Product;
import jorgex.pi.change.Draft;
import jorgex.pi.change.Plan;
import jorgex.pi.change.Planner;

/** Takes out what install put in and is still ours, the defaults of its sync included. */
record Uninstall(Product product) implements Planner {
    @Override
    public Plan plan(Draft draft) {
        Fields fields = new Fields(draft);
        Installation installation = new Installation(draft, fields);
        installation.begin(Map.of(), List.of());
        if (installation.receipt().hasPackage()) {
            new Cleanup(product).withdraw(fields, draft).keepLoadable(fields.settings());
            if (PackageEntry.in(fields.settingsFile()).stream().anyMatch(PackageEntry::isPlaced)) {
                draft.caution("Your own entry for the JorgeX package stays in settings.json, and leads nowhere now.");
            }
        }
        installation.finish(product.version());
        draft.leaveAlone(
                "Everything else",
                "The companions' files and state, credentials, sessions, MCP servers and Engram stay.");
        return draft.toPlan("uninstall");
    }
}
