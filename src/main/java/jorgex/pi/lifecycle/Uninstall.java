package jorgex.pi.lifecycle;

import java.util.List;
import java.util.Map;
import jorgex.pi.agent.PackageEntry;
import jorgex.pi.agent.Product;
import jorgex.pi.change.Draft;
import jorgex.pi.change.Plan;
import jorgex.pi.change.Planner;

/** Takes out what install put in and is still ours, with the defaults if its sync was the first. */
record Uninstall(Product product) implements Planner {
    @Override
    public Plan plan(Draft draft) {
        Fields fields = new Fields(draft);
        Installation installation = new Installation(draft, fields);
        installation.begin(Map.of(), List.of());
        if (installation.receipt().made().contains(InstallReceipt.SYNC)) {
            new Cleanup(product).withdraw(fields, draft).keepLoadable(fields.settings());
        } else if (installation.receipt().hasPackage()) {
            fields.save(fields.experienceWasOffered());
            new ThemeFile(draft, product, fields.settingsFile()).keepLoadable(fields.settings());
            draft.leaveAlone("The defaults", "A sync set them before the install. A cleanup takes them out.");
        }
        if (PackageEntry.in(fields.settingsFile()).stream().anyMatch(PackageEntry::isPlaced)) {
            draft.caution("Your own entry for the JorgeX package stays in settings.json, and leads nowhere now.");
        }
        installation.finish(product.version());
        draft.leaveAlone(
                "Everything else",
                "The companions' files and state, credentials, sessions, MCP servers and Engram stay.");
        return draft.toPlan("uninstall");
    }
}
