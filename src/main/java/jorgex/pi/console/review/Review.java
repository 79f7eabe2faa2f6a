package jorgex.pi.console.review;

import java.util.ArrayList;
import java.util.List;
import jorgex.pi.agent.PiHome;
import jorgex.pi.change.Action;
import jorgex.pi.change.Diff;
import jorgex.pi.change.FileChange;
import jorgex.pi.change.Plan;
import org.jspecify.annotations.Nullable;

/**
 * A plan made ready to show. Diffs take time, so it is prepared off the FX thread.
 *
 * @param files Pi's and the user's files
 * @param records our own receipts and backups, which belong in the details
 */
public record Review(Plan plan, List<FileDiff> files, List<FileDiff> records) {
    /** One change in plain words; one that no action stands for has no verb. */
    public record Sentence(Action.@Nullable Verb verb, String text) {}

    public record FileDiff(String name, boolean isNew, boolean isDeleted, Diff diff) {
        /** In lines. */
        public int length() {
            return diff.hunks().stream().mapToInt(hunk -> hunk.lines().size()).sum();
        }
    }

    static Review of(Plan plan, PiHome home) {
        List<FileDiff> files = new ArrayList<>();
        List<FileDiff> records = new ArrayList<>();
        for (FileChange change : plan.changes()) {
            FileDiff file = new FileDiff(
                    home.nameOf(change.path()), change.before().isAbsent(), change.after() == null, change.diff());
            // Sixty new files of our own would bury the few that the user should read.
            if (change.path().startsWith(home.records())) {
                records.add(file);
            } else if (!home.isOurs(change.path())) {
                files.add(file);
            }
        }
        return new Review(plan, List.copyOf(files), List.copyOf(records));
    }

    /** Empty only for a plan that changes nothing. */
    public static List<Sentence> sentencesOf(Plan plan) {
        List<Sentence> sentences = new ArrayList<>();
        if (plan.revertsEarlierWork()) {
            sentences.add(new Sentence(null, "Take back an earlier change that was interrupted"));
        }
        for (Action action : plan.actions()) {
            if (action.sentence() != null) {
                sentences.add(new Sentence(action.verb(), action.sentence()));
            }
        }
        if (sentences.isEmpty() && plan.changesAnything()) {
            sentences.add(new Sentence(null, "Update the receipts that record who owns what"));
        }
        return List.copyOf(sentences);
    }

    public List<Sentence> sentences() {
        return sentencesOf(plan);
    }
}
