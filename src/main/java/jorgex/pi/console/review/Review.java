package jorgex.pi.console.review;

import java.util.ArrayList;
import java.util.List;
import jorgex.pi.agent.PiHome;
import jorgex.pi.change.Action;
import jorgex.pi.change.Plan;
import org.jspecify.annotations.Nullable;

/** A plan made ready to show. Diffs take time, so it is prepared off the FX thread. */
public record Review(Plan plan, Diffs diffs) {
    /** One change in plain words; one that no action stands for has no verb. */
    public record Sentence(Action.@Nullable Verb verb, String text) {
        static List<Sentence> allIn(List<Action> actions) {
            List<Sentence> sentences = new ArrayList<>();
            for (Action action : actions) {
                if (action.sentence() != null) {
                    sentences.add(new Sentence(action.verb(), action.sentence()));
                }
            }
            return sentences;
        }
    }

    static Review of(Plan plan, PiHome home) {
        return new Review(plan, Diffs.of(plan, home));
    }

    /** Empty only for a plan that changes nothing. */
    public static List<Sentence> sentencesOf(Plan plan) {
        List<Sentence> sentences = new ArrayList<>();
        if (plan.revertsEarlierWork()) {
            sentences.add(new Sentence(null, "Take back an earlier change that was interrupted"));
        }
        sentences.addAll(Sentence.allIn(plan.actions()));
        if (sentences.isEmpty() && plan.changesAnything()) {
            sentences.add(new Sentence(null, "Update the receipts that record who owns what"));
        }
        return List.copyOf(sentences);
    }

    public List<Sentence> sentences() {
        return sentencesOf(plan);
    }
}
