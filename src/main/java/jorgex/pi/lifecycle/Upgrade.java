package jorgex.pi.lifecycle;

import jorgex.pi.agent.Product;
import jorgex.pi.change.Action.Verb;
import jorgex.pi.change.Draft;
import jorgex.pi.change.Plan;
import jorgex.pi.change.Planner;

/** Brings the permission policy up to the packaged one, as long as it is still ours. */
record Upgrade(Product product) implements Planner {
    @Override
    public Plan plan(Draft draft) {
        PackagedPolicy packaged = PackagedPolicy.in(draft.snapshot(), product);
        PolicyFile policy = new PolicyFile(draft);
        String subject = Sentences.subject(PolicyFile.LABEL);
        if (policy.standing() != Standing.OURS) {
            policy.offer(packaged.text(), packaged.version(), draft.snapshot().settings());
        } else if (policy.holds(packaged.text())) {
            draft.leaveAlone(subject, "It is the current default already.");
        } else if (!policy.isValid()) {
            draft.leaveAlone(subject, "It is not a valid policy, and an upgrade repairs nothing.");
        } else {
            policy.publish(
                    Verb.UPGRADED,
                    packaged.text(),
                    packaged.version(),
                    "Replace the permission policy with the current default");
        }
        policy.save();
        return draft.toPlan("upgrade");
    }
}
