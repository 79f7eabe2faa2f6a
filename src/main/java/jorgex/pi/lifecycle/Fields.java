package jorgex.pi.lifecycle;

import static jorgex.pi.lifecycle.ManagedField.MODEL;
import static jorgex.pi.lifecycle.ManagedField.PROVIDER;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.change.Action.Verb;
import jorgex.pi.change.Draft;
import jorgex.pi.change.FileChange;
import jorgex.pi.change.Revision;
import jorgex.pi.json.Json;
import jorgex.pi.json.JsonDocument;
import jorgex.pi.lifecycle.ManagedField.Container;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The managed fields of one draft with their two receipts, and the moves that planners make on them. */
final class Fields {
    private final Draft draft;
    private final Map<ConfigFile, Revision> revisions = new TreeMap<>();
    private final Set<ConfigFile> deleted = new HashSet<>();
    private final ModelReceipt modelReceipt;
    private final ExperienceReceipt experienceReceipt;
    private final Set<String> claims = new HashSet<>();

    /** Refuses a file or receipt that cannot be read. */
    Fields(Draft draft) {
        this(draft, List.of(ConfigFile.values()));
    }

    /** For a plan that moves no field of models.json, and so has no reason to refuse a broken one. */
    static Fields inSettings(Draft draft) {
        return new Fields(draft, List.of(ConfigFile.SETTINGS));
    }

    private Fields(Draft draft, List<ConfigFile> files) {
        this.draft = draft;
        for (ConfigFile file : files) {
            revisions.put(file, Revision.of(file.in(draft.snapshot())));
        }
        modelReceipt = ModelReceipt.in(draft.snapshot());
        experienceReceipt = ExperienceReceipt.in(draft.snapshot());
        ReceiptFile.refuse(modelReceipt.flaw());
        ReceiptFile.refuse(experienceReceipt.flaw());
        claims.addAll(modelReceipt.claims());
        claims.addAll(experienceReceipt.claims());
    }

    boolean experienceWasOffered() {
        return experienceReceipt.isInitialized();
    }

    /** The settings with the moves made so far. */
    JsonNode settings() {
        return revision(ConfigFile.SETTINGS).document().value();
    }

    JsonFile settingsFile() {
        Revision revision = revision(ConfigFile.SETTINGS);
        return new JsonFile(revision.original(), revision.document(), null);
    }

    /** For an edit beside the managed fields, since a plan changes each file once. */
    void reviseSettings(UnaryOperator<Revision> edit) {
        revisions.put(ConfigFile.SETTINGS, edit.apply(revision(ConfigFile.SETTINGS)));
    }

    @Nullable
    JsonNode valueOf(ManagedField field) {
        return revision(field.file()).at(field.path());
    }

    Standing standingOf(ManagedField field) {
        return Standing.of(claims.contains(field.target()), valueOf(field) != null, holdsDefault(field));
    }

    boolean holdsDefault(ManagedField field) {
        return field.value().equals(valueOf(field));
    }

    /** Provider and model only make sense as a pair: whether the user has chosen another for this one's partner. */
    boolean partnerIsForeign(ManagedField field) {
        ManagedField partner = field == PROVIDER ? MODEL : PROVIDER;
        return (field == PROVIDER || field == MODEL) && valueOf(partner) != null && !holdsDefault(partner);
    }

    /** Writes an absent field and claims it, with whatever has to be made to hold it. */
    void place(ManagedField field) {
        ConfigFile file = field.file();
        Revision revision = revision(file);
        if (revision.original().isAbsent() && claims.add(file.key)) {
            draft.act(Verb.CREATED, file.fileName(), null);
        }
        for (Container container : field.containers()) {
            JsonNode existing = revision.at(container.path());
            if (existing == null) {
                revision = revision.with(container.path(), Json.object());
                claims.add(container.target());
                draft.act(Verb.CREATED, container.target(), null);
            } else if (!existing.isObject()) {
                String predicate = "has a \"" + container.path().getLast() + "\" that is not an object";
                Flaw flaw = file.in(draft.snapshot()).misshapen(container.path(), predicate, "Make it { … }.");
                throw flaw.as("INVALID_CONFIG_SHAPE").refusal();
            }
        }
        revisions.put(file, revision.with(field.path(), field.value()));
        claims.add(field.target());
        draft.act(Verb.CREATED, field.target(), Sentences.setting(field));
        if (field == ManagedField.CONTEXT_WINDOW) {
            draft.caution(Sentences.WINDOW_CAUTION);
        }
    }

    void explainIfYours(ManagedField field) {
        JsonNode value = valueOf(field);
        if (value != null && standingOf(field) == Standing.YOURS) {
            draft.leaveAlone(Sentences.subject(field.label()), () -> Sentences.yourValue(field, value));
        }
    }

    /** Gives a top-level field the value that the user asks for, which makes it theirs. Null unsets it. */
    void choose(ManagedField field, @Nullable JsonNode value) {
        if (!Objects.equals(value, valueOf(field))) {
            Revision revision = revision(field.file());
            revisions.put(
                    field.file(),
                    value == null ? without(field, revision, field.path()) : revision.with(field.path(), value));
            draft.act(Verb.SELECTED, field.target(), Sentences.choice(field, value));
        }
        if (claims.contains(field.target())) {
            release(field, "Make " + field.label() + " yours, so that a cleanup leaves it");
        }
    }

    /** Claims a field that holds our default because we put it there. */
    void reclaim(ManagedField field) {
        claims.add(field.target());
    }

    /** Deletes a file that was made for something other than the fields, if the plan leaves nothing in it. */
    void discardIfEmpty(ConfigFile file) {
        deleted.add(file);
    }

    /** Gives up a claim that the user has overruled. */
    void release(ManagedField field) {
        release(field, standingOf(field).release(field.label()));
    }

    /** Takes back those of the fields that are still ours, and then what we made only to hold them. */
    void withdraw(List<ManagedField> fields) {
        for (ManagedField field : fields) {
            Standing standing = standingOf(field);
            explainIfYours(field);
            if (standing.isLapsed()) {
                release(field);
            } else if (standing == Standing.OURS && field == PROVIDER && partnerIsForeign(field)) {
                release(field, "Leave the default provider to you, since the model that you chose needs it");
            } else if (standing == Standing.OURS) {
                revisions.put(field.file(), without(field, revision(field.file()), field.path()));
                claims.remove(field.target());
                draft.act(Verb.REMOVED, field.target(), Sentences.removal(field));
            }
        }
        if (fields.contains(ManagedField.CONTEXT_WINDOW)) {
            pruneModels();
        }
        for (ConfigFile file : revisions.keySet()) {
            if (isToBeDeleted(file, revision(file))) {
                deleted.add(file);
                draft.act(
                        Verb.REMOVED,
                        file.fileName(),
                        "Delete " + file.fileName() + ", which held only these defaults");
            }
        }
    }

    /** Adds the edited files to the draft, and then the receipts that match them. */
    void save(boolean experienceIsOffered) {
        revisions.forEach((file, revision) -> draft.change(
                deleted.contains(file) && revision.isDisposable() ? revision.deleted() : revision.saved()));
        Set<String> upheld = upheldClaims();
        saveReceipt(modelReceipt.changeTo(upheld));
        saveReceipt(experienceReceipt.changeTo(upheld, experienceIsOffered));
    }

    private void saveReceipt(@Nullable FileChange change) {
        if (change != null) {
            draft.change(change);
        }
    }

    private void release(ManagedField field, String sentence) {
        claims.remove(field.target());
        draft.act(Verb.RELEASED, field.target(), sentence);
    }

    /**
     * Removes our emptied objects from the inside out. Pi rejects some half-pruned forms, so pruning stops at the last
     * form that it accepts, unless going on gives back the very file that the user had.
     */
    private void pruneModels() {
        List<Revision> stages = new ArrayList<>(List.of(revision(ConfigFile.MODELS)));
        List<Container> pruned = new ArrayList<>();
        for (Container container : ManagedField.CONTEXT_WINDOW.containers().reversed()) {
            if (claims.contains(container.target())
                    && stages.getLast().document().isVacant(container.path())) {
                stages.add(without(ManagedField.CONTEXT_WINDOW, stages.getLast(), container.path()));
                pruned.add(container);
            }
        }
        boolean wasAccepted =
                ModelsShape.isAccepted(stages.getFirst().document().value());
        while (wasAccepted && !mayBeLeft(stages.getLast())) {
            stages.removeLast();
            pruned.removeLast();
        }
        revisions.put(ConfigFile.MODELS, stages.getLast());
        pruned.forEach(container -> draft.act(Verb.PRUNED, container.target(), null));
    }

    private boolean mayBeLeft(Revision models) {
        return ModelsShape.isAccepted(models.document().value())
                || isToBeDeleted(ConfigFile.MODELS, models)
                || draft.history()
                        .hasSeen(draft.home().models(), models.document().text());
    }

    private boolean isToBeDeleted(ConfigFile file, Revision revision) {
        return claims.contains(file.key) && revision.original().isPresent() && revision.isDisposable();
    }

    /** An object of the user's that loses its last member gets back the white space that it had before its first. */
    private Revision without(ManagedField field, Revision revision, List<String> member) {
        List<String> owner = JsonDocument.parentOf(member);
        boolean isOurs = claims.contains(
                owner.isEmpty()
                        ? field.file().key
                        : field.containers().get(owner.size() - 1).target());
        boolean isEmptied =
                !isOurs && Objects.requireNonNull(revision.at(owner)).size() == 1;
        return revision.without(
                member,
                isEmptied ? draft.history().vacancyOf(revision.original().path(), owner) : null);
    }

    /** An object or a file is ours only for the sake of a field of ours in it. */
    private Set<String> upheldClaims() {
        Set<String> upheld = new HashSet<>();
        for (ManagedField field : ManagedField.values()) {
            if (claims.contains(field.target())) {
                upheld.add(field.target());
                upheld.add(field.file().key);
                field.containers().forEach(container -> upheld.add(container.target()));
            }
        }
        upheld.retainAll(claims);
        return upheld;
    }

    private Revision revision(ConfigFile file) {
        return Objects.requireNonNull(revisions.get(file));
    }
}
