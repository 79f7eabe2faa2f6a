package jorgex.pi.lifecycle;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import jorgex.pi.agent.Context7;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.PackageEntry;
import jorgex.pi.agent.Problem;
import jorgex.pi.agent.Product;
import jorgex.pi.agent.Registration;
import jorgex.pi.change.Action;
import jorgex.pi.change.Draft;
import jorgex.pi.change.Plan;
import jorgex.pi.change.Planner;
import jorgex.pi.host.ModelChoice;
import jorgex.pi.host.PiInstall;
import jorgex.pi.json.Json;
import jorgex.pi.lifecycle.bundle.Companion;
import jorgex.pi.lifecycle.bundle.PiPackage;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * Places and registers our package with its guard and companions, and syncs. It fetches nothing.
 *
 * @param assumesFetched plans as if the missing companions had been fetched, for a look ahead that is never applied
 */
public record Install(
        Product product, @Nullable PiInstall pi, boolean keepModel, boolean withGoal, boolean assumesFetched)
        implements Planner {
    @Override
    public Plan plan(Draft draft) {
        Fields fields = new Fields(draft);
        Installation installation = new Installation(draft, fields);
        if (Registration.in(draft.snapshot()).flaw() instanceof Flaw twice) {
            throw twice.as("DUPLICATE_REGISTRATION").refusal();
        }
        Companions companions = Companions.in(draft.snapshot(), pi);
        PiPackage bundle = new PiPackage(product, draft.home());
        if (companions.otherJorgeX().isPresent()) {
            installation.begin(bundle.guardAlone(), List.of());
            draft.leaveAlone("The JorgeX package", "You list one already, which brings its own companions.");
            fields.save(fields.experienceWasOffered());
        } else {
            List<JsonNode> entries = entriesOf(companions, draft);
            Path goal = entries.stream()
                    .flatMap(entry -> Companion.of(entry).stream())
                    .filter(Companion.GOAL::equals)
                    .findAny()
                    .flatMap(companions::extensionOf)
                    .orElse(null);
            installation.begin(bundle.files(permissionSystem(companions, entries, draft), goal), entries);
            if (!fields.experienceWasOffered()) {
                installation.claimSync();
            }
            boolean hadProvider = fields.valueOf(ManagedField.PROVIDER) != null;
            new Sync(product, keepModel).fill(fields, draft);
            if (!hadProvider && fields.holdsDefault(ManagedField.PROVIDER)) {
                cautionWithoutLogin(draft);
            }
            explainContext7(draft);
        }
        installation.finish(product.version());
        return draft.toPlan("install");
    }

    /** A listed package that is not on disk would be fetched at start, and a failed fetch stops Pi. */
    private List<JsonNode> entriesOf(Companions companions, Draft draft) {
        List<JsonNode> entries = new ArrayList<>();
        for (Companion companion : companions.wanted(withGoal)) {
            Optional<JsonNode> earlier = companions.earlierEntry(companion).filter(companions::isOnDisk);
            if (companions.isUsers(companion)) {
                draft.leaveAlone(companion.shortName(), "You list it yourself.");
            } else if (companions.isOnDisk(companion.entry())) {
                entries.add(companion.entry());
            } else if (assumesFetched) {
                draft.act(Action.Verb.CREATED, "npm." + companion.shortName(), "Have Pi fetch " + companion.source());
                entries.add(companion.entry());
            } else if (earlier.isPresent()) {
                entries.add(earlier.get());
            } else {
                draft.caution(companion.shortName()
                        + " has not been fetched, so it is not listed. Install again later to add it.");
            }
        }
        if (!companions.listsOurPackage()) {
            entries.add(Json.of(PackageEntry.PLACED));
        }
        return entries;
    }

    private static Path permissionSystem(Companions companions, List<JsonNode> entries, Draft draft) {
        boolean isUsers = companions.isUsers(Companion.PERMISSIONS);
        boolean isOurs =
                entries.stream().anyMatch(entry -> Companion.of(entry).equals(Optional.of(Companion.PERMISSIONS)));
        return companions
                .extensionOf(Companion.PERMISSIONS)
                .filter(_ -> isUsers || isOurs)
                .orElseThrow(() -> new Problem(
                                "COMPANION_MISSING",
                                "Nothing is installed without pi-permission-system, "
                                        + (isUsers
                                                ? "and your entry for it does not load."
                                                : "which has not been fetched."),
                                isUsers
                                        ? "Mend or delete that entry. See: "
                                                + draft.home().ourCommandHere("check")
                                        : "Let Pi fetch the companions from npm with: "
                                                + draft.home().ourCommandHere("install --yes"))
                        .refusal());
    }

    private void cautionWithoutLogin(Draft draft) {
        ModelChoice choice = new ModelChoice(PiInstall.setupOf(draft.afterwards(), pi), pi);
        choice.wanted()
                .filter(model -> choice.obstacleTo(model) == ModelChoice.Obstacle.NO_CREDENTIAL)
                .ifPresent(model -> draft.caution("You have no login for " + model.provider()
                        + ", so Pi passes this model over until you use /login."));
    }

    private static void explainContext7(Draft draft) {
        if (Context7.obstacleIn(draft.snapshot()) instanceof Context7.Obstacle obstacle
                && obstacle.state() != Context7.State.MISSING) {
            draft.leaveAlone(
                    "Context7",
                    draft.home().nameOf(obstacle.flaw().path()) + " "
                            + obstacle.flaw().predicate() + ", so ours is withheld.");
        }
    }
}
