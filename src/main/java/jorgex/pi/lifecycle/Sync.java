package jorgex.pi.lifecycle;

import static jorgex.pi.lifecycle.ManagedField.CONTEXT_WINDOW;
import static jorgex.pi.lifecycle.ManagedField.MODEL;
import static jorgex.pi.lifecycle.ManagedField.PROVIDER;
import static jorgex.pi.lifecycle.ManagedField.THEME;

import jorgex.pi.agent.Context7;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.Product;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.change.Draft;
import jorgex.pi.change.Plan;
import jorgex.pi.change.Planner;
import org.jspecify.annotations.Nullable;

/** Fills in the defaults that are absent, and lets go of those that the user has changed. It repairs nothing. */
record Sync(Product product, boolean keepModel) implements Planner {
    @Override
    public Plan plan(Draft draft) {
        refuseIfBlocked(draft.snapshot());
        fill(new Fields(draft), draft);
        return draft.toPlan("sync");
    }

    void fill(Fields fields, Draft draft) {
        ThemeFile theme = new ThemeFile(draft, product, fields.settingsFile());

        for (ManagedField field : ManagedField.values()) {
            visit(field, fields, theme, draft);
        }
        fields.save(true);

        String defaults = PackagedPolicy.in(draft.snapshot(), product).text();
        PolicyFile policy = new PolicyFile(draft);
        policy.offer(defaults, null, fields.settingsFile());
        policy.save();

        if (theme.comesFromPackage()) {
            theme.withdraw(fields.settings());
        } else if (fields.standingOf(THEME) == Standing.OURS) {
            theme.place();
        } else {
            theme.leave();
        }
    }

    private void visit(ManagedField field, Fields fields, ThemeFile theme, Draft draft) {
        Standing standing = fields.standingOf(field);
        if (standing == Standing.CHANGED
                || (standing == Standing.DELETED && field.group() != ManagedField.Group.MODEL)) {
            fields.release(field);
        } else if (standing == Standing.YOURS) {
            fields.explainIfYours(field);
        } else if (standing != Standing.OURS) {
            String objection = objectionTo(field, fields, theme);
            if (objection == null) {
                fields.place(field);
            } else {
                draft.leaveAlone(Sentences.subject(field.label()), objection);
            }
        }
    }

    /** Why an absent field should stay absent. */
    private @Nullable String objectionTo(ManagedField field, Fields fields, ThemeFile theme) {
        if (field.group() == ManagedField.Group.EXPERIENCE) {
            if (fields.experienceWasOffered()) {
                return "It is offered only at the first sync.";
            }
            return field == THEME && !theme.canBeSelected() ? ThemeFile.UNLOADABLE : null;
        }
        if (keepModel) {
            return "You chose to keep your model.";
        }
        if (field == CONTEXT_WINDOW) {
            return fields.holdsDefault(PROVIDER) && fields.holdsDefault(MODEL) ? null : "You use another model.";
        }
        return fields.partnerIsForeign(field) ? Sentences.foreignPartner(field) : null;
    }

    /** Engram's packages being absent is no reason to stop; a rival or unreadable MCP set-up is. */
    private static void refuseIfBlocked(Snapshot snapshot) {
        Flaw settings = snapshot.settings().flaw();
        if (settings != null) {
            throw settings.inConfig().refusal();
        }
        Context7.Obstacle obstacle = Context7.obstacleIn(snapshot);
        if (obstacle == null || obstacle.state() == Context7.State.MISSING) {
            return;
        }
        Flaw flaw = obstacle.flaw();
        if (!obstacle.isBrokenSettings()) {
            throw flaw.as("CONTEXT7_CONFIG_BLOCKED").refusal();
        }
        throw (flaw.kind() == Flaw.Kind.MISSHAPEN ? flaw.as("INVALID_CONFIG_SHAPE") : flaw.inConfig()).refusal();
    }
}
