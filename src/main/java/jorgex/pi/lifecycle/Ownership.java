package jorgex.pi.lifecycle;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.Problem;
import jorgex.pi.agent.Product;
import jorgex.pi.agent.Refusal;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.change.Action;
import jorgex.pi.change.Action.Verb;
import jorgex.pi.change.Draft;
import jorgex.pi.change.HistoryEntry;
import jorgex.pi.json.Json;
import jorgex.pi.json.JsonDocument;
import jorgex.pi.json.Position;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * Whose each managed field and file is. A broken file or receipt leaves unknown only what depends on it.
 *
 * @param obstacle why cleanup would be refused; null only if nothing in any row is unknown
 */
public record Ownership(List<Row> rows, @Nullable Problem obstacle) {
    public enum Owner {
        OURS,
        YOURS,
        /** Ours once, until the user changed or deleted it. */
        RELEASED,
        ABSENT,
        UNKNOWN
    }

    public enum AtCleanup {
        REMOVE,
        RELEASE,
        KEEP,
        UNKNOWN
    }

    /**
     * The two values are short, masked JSON; a whole file has neither, and an absent field no current one.
     *
     * @param place where a field that is set stands in its file
     * @param reason why it has that owner
     * @param doubt what makes the owner unknown
     * @param cleanupStep what cleanup would do, where it has a sentence for it
     */
    public record Row(
            String target,
            String title,
            Path file,
            @Nullable Position place,
            Path receipt,
            Owner owner,
            String reason,
            @Nullable Flaw doubt,
            @Nullable String current,
            @Nullable String managed,
            AtCleanup atCleanup,
            @Nullable String cleanupStep,
            @Nullable LastChange lastChange) {
        public boolean isWholeFile() {
            return managed == null;
        }
    }

    /** The latest thing that the history says was done to a field or file. */
    public record LastChange(int historyId, Action action) {}

    /** What cleanup would do is read from cleanup's own plan, so the two cannot disagree. */
    public static Ownership in(Draft draft, Product product) {
        Map<String, LastChange> latest = new HashMap<>();
        for (HistoryEntry entry : draft.history().entries().toList()) {
            for (Action action : entry.actions().reversed()) {
                // Choosing a value also releases it, but the choice is what happened.
                if (action.verb() != Verb.RELEASED || !entry.did(Verb.SELECTED, action.target())) {
                    latest.putIfAbsent(action.target(), new LastChange(entry.id(), action));
                }
            }
        }
        try {
            Map<String, Action> cleanup = new HashMap<>();
            new Cleanup(product).plan(draft).actions().forEach(action -> cleanup.put(action.target(), action));
            return new Ownership(new Survey(draft.snapshot(), latest, cleanup).rows(), null);
        } catch (Refusal refusal) {
            return new Ownership(new Survey(draft.snapshot(), latest, null).rows(), refusal.problem());
        }
    }

    /** What the files say of one field or file. {@code flaw} is in the file itself. */
    private record Evidence(
            String target,
            String label,
            FileState file,
            Standing standing,
            @Nullable Flaw flaw,
            FileState receipt,
            @Nullable Flaw receiptFlaw) {}

    /** {@code cleanup} is null if it would be refused. */
    private record Survey(
            Snapshot snapshot,
            Map<String, LastChange> latest,
            @Nullable Map<String, Action> cleanup) {
        List<Row> rows() {
            List<Row> rows = new ArrayList<>();
            ModelReceipt model = ModelReceipt.in(snapshot);
            for (ManagedField field : ManagedField.of(ManagedField.Group.MODEL)) {
                rows.add(field(field, model.claims(), model.file(), model.flaw()));
            }
            ExperienceReceipt experience = ExperienceReceipt.in(snapshot);
            for (ManagedField field : ManagedField.of(ManagedField.Group.EXPERIENCE)) {
                rows.add(field(field, experience.claims(), experience.file(), experience.flaw()));
            }
            PolicyReceipt policy = PolicyReceipt.in(snapshot);
            JsonFile policyFile = snapshot.policy();
            Standing policyStanding = policy.standingOf(policyFile.state());
            // A policy that merely does not parse is still known by its hash.
            boolean readable =
                    policyFile.state().isPresent() || policyFile.state().isLinked();
            Flaw unreadable = readable ? null : policyFile.flaw();
            rows.add(file(new Evidence(
                    PolicyFile.TARGET,
                    PolicyFile.LABEL,
                    policyFile.state(),
                    policyStanding,
                    unreadable,
                    policy.file(),
                    policy.flaw())));
            ThemeReceipt theme = ThemeReceipt.in(snapshot);
            FileState themeFile = snapshot.file(ThemeFile.path(snapshot.home()));
            Standing themeStanding = Standing.of(themeFile, theme.sha256());
            rows.add(file(new Evidence(
                    ThemeFile.TARGET,
                    ThemeFile.LABEL,
                    themeFile,
                    themeStanding,
                    themeFile.denial(),
                    theme.file(),
                    theme.flaw())));
            return List.copyOf(rows);
        }

        private Row field(ManagedField field, Set<String> claims, FileState receipt, @Nullable Flaw receiptFlaw) {
            JsonFile file = field.file().in(snapshot);
            JsonDocument document = file.document();
            JsonNode value = document == null ? null : document.at(field.path());
            Standing standing = Standing.of(
                    claims.contains(field.target()),
                    value != null,
                    field.value().equals(value));
            return row(
                    new Evidence(
                            field.target(), field.label(), file.state(), standing, file.flaw(), receipt, receiptFlaw),
                    document == null || value == null ? null : document.positionOf(field.path()),
                    value == null ? null : Sentences.shown(field, value),
                    Json.compact(field.value()));
        }

        private Row file(Evidence evidence) {
            return row(evidence, null, null, null);
        }

        private Row row(
                Evidence evidence, @Nullable Position place, @Nullable String current, @Nullable String managed) {
            LastChange last = latest.get(evidence.target());
            Flaw doubt = evidence.flaw() == null ? evidence.receiptFlaw() : evidence.flaw();
            Owner owner = doubt == null ? ownerOf(evidence.standing(), last) : Owner.UNKNOWN;
            Action step = cleanup == null ? null : cleanup.get(evidence.target());
            return new Row(
                    evidence.target(),
                    Sentences.subject(evidence.label()),
                    evidence.file().path(),
                    place,
                    evidence.receipt().path(),
                    owner,
                    reasonFor(owner, evidence, current, managed),
                    doubt,
                    current,
                    managed,
                    cleanup == null ? AtCleanup.UNKNOWN : effectOf(step),
                    step == null ? null : step.sentence(),
                    last);
        }
    }

    private static Owner ownerOf(Standing standing, @Nullable LastChange last) {
        if (standing == Standing.OURS) {
            return Owner.OURS;
        }
        if (standing.isLapsed() || (last != null && last.action().verb() == Verb.RELEASED)) {
            return Owner.RELEASED;
        }
        return standing == Standing.YOURS ? Owner.YOURS : Owner.ABSENT;
    }

    private static AtCleanup effectOf(@Nullable Action step) {
        return switch (step == null ? Verb.PRESERVED : step.verb()) {
            case REMOVED -> AtCleanup.REMOVE;
            case RELEASED -> AtCleanup.RELEASE;
            default -> AtCleanup.KEEP;
        };
    }

    private static String reasonFor(
            Owner owner, Evidence evidence, @Nullable String current, @Nullable String managed) {
        boolean isLinkedFile = managed == null && evidence.file().isLinked();
        return switch (owner) {
            case OURS -> "We wrote it, a receipt claims it, and it is still what we wrote.";
            case RELEASED ->
                switch (evidence.standing()) {
                    case CHANGED -> "We wrote it and you have changed it since, so it is yours now.";
                    case DELETED -> "We wrote it and you have deleted it since, so our claim has lapsed.";
                    default -> "It was ours once. We gave up the claim, and left it to you.";
                };
            case YOURS -> {
                if (isLinkedFile) {
                    yield "It is a link, and a link is yours whatever it leads to.";
                }
                yield current != null && current.equals(managed)
                        ? "It equals our default, but no receipt claims it, so it is yours."
                        : "No receipt claims it, so it is yours.";
            }
            case ABSENT ->
                (managed == null ? "There is no such file" : "It is not set") + ", and no receipt claims it.";
            case UNKNOWN ->
                evidence.flaw() == null
                        ? "Its receipt cannot be trusted, so there is no telling whether we wrote it."
                        : "Its file cannot be read, so there is no telling whether it is what we wrote.";
        };
    }
}
