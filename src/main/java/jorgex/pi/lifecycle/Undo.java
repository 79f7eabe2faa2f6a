package jorgex.pi.lifecycle;

import static jorgex.pi.lifecycle.ManagedField.THEME;

import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Problem;
import jorgex.pi.agent.Product;
import jorgex.pi.change.Action.Verb;
import jorgex.pi.change.Draft;
import jorgex.pi.change.Edit;
import jorgex.pi.change.HistoryEntry;
import jorgex.pi.change.Plan;
import jorgex.pi.change.Planner;
import jorgex.pi.change.Recorded;
import jorgex.pi.theme.ThemeSetting;
import org.jspecify.annotations.Nullable;

/**
 * Takes one history entry back. What it added goes under cleanup's rules, and what it removed returns where nothing
 * has taken its place. What it released stays the user's.
 */
record Undo(Product product, OptionalInt id, @Nullable Path chosenPi) implements Planner {
    @Override
    public Plan plan(Draft draft) {
        HistoryEntry entry = entryIn(draft);
        PiHome home = draft.home();
        if (UndoRepair.isWantedFor(entry)) {
            UndoRepair.plan(entry, draft);
            return draft.toUndoOf(entry);
        }
        if (UndoInstall.isOvertaken(entry, draft)) {
            draft.leaveAlone("The JorgeX package", "A later install or uninstall has changed it. Undo that one first.");
            return draft.toUndoOf(entry);
        }
        Fields fields = entry.command().startsWith("theme ") ? Fields.inSettings(draft) : new Fields(draft);
        Optional<UndoInstall> installation = UndoInstall.begin(entry, fields, draft);
        ThemeFile theme = new ThemeFile(draft, product, fields.settingsFile());
        fields.withdraw(ManagedField.WITHDRAWAL_ORDER.stream()
                .filter(field -> entry.did(Verb.CREATED, field.target()))
                .toList());
        boolean themeWasDefault = fields.holdsDefault(THEME);
        if (entry.did(Verb.SELECTED, THEME.target())) {
            undoChoice(fields, entry, draft);
        }
        for (ManagedField field : ManagedField.values()) {
            if (entry.did(Verb.REMOVED, field.target())) {
                restore(field, fields, theme, entry, draft);
            } else if (entry.did(Verb.RELEASED, field.target()) && !entry.did(Verb.SELECTED, field.target())) {
                draft.leaveAlone(Sentences.subject(field.label()), "It was released to you, and stays yours.");
            }
        }
        Recorded.Replaced experience = entry.replaced(home.receipt("experience"), home);
        fields.save(wasDeleted(experience) || (fields.experienceWasOffered() && !wasCreated(experience)));

        undoPolicy(entry, draft);

        boolean selectedAgain = !themeWasDefault && fields.holdsDefault(THEME) && !theme.comesFromPackage();
        if (entry.did(Verb.CREATED, ThemeFile.TARGET)) {
            theme.withdraw(fields.settings());
        } else if (selectedAgain || entry.did(Verb.REMOVED, ThemeFile.TARGET)) {
            theme.place();
        } else if (installation.isPresent()) {
            theme.keepLoadable(fields.settings());
        }
        installation.ifPresent(UndoInstall::finish);
        UsersThemes.undo(entry, fields.settings(), draft);
        return draft.toUndoOf(entry);
    }

    private HistoryEntry entryIn(Draft draft) {
        int wanted = id.orElse(draft.history().latestId());
        HistoryEntry entry = draft.history().entry(wanted);
        if (entry != null) {
            return entry;
        }
        String message = id.isEmpty()
                ? "No change has been applied to " + draft.home().directory() + "."
                : "The history holds no change numbered " + wanted + ".";
        throw new Problem(
                        "NOTHING_TO_UNDO",
                        message,
                        "See what can be undone with: " + draft.home().ourCommandHere("history"))
                .refusal();
    }

    private static void restore(ManagedField field, Fields fields, ThemeFile theme, HistoryEntry entry, Draft draft) {
        String subject = Sentences.subject(field.label());
        if (fields.valueOf(field) != null) {
            fields.explainIfYours(field);
        } else if (fields.partnerIsForeign(field) && settingsChangedSince(entry, draft)) {
            draft.leaveAlone(subject, Sentences.foreignPartner(field));
        } else if (field == THEME && !theme.canBeSelected()) {
            draft.leaveAlone(subject, ThemeFile.UNLOADABLE);
        } else {
            fields.place(field);
        }
    }

    /** The earlier value returns, and is ours again if it was ours then. */
    private void undoChoice(Fields fields, HistoryEntry entry, Draft draft) {
        String subject = Sentences.subject(THEME.label());
        Recorded.Edited file = entry.edited(draft.home().settings(), draft.home());
        Edit edit = file == null ? null : file.edits().getFirst();
        if (file == null || edit == null || !Objects.equals(edit.after(), fields.valueOf(THEME))) {
            draft.leaveAlone(subject, "It has changed since.");
            return;
        }
        Optional<Problem> objection = Optional.ofNullable(edit.before())
                .map(before -> ThemeSetting.of(before.stringValue("")))
                .flatMap(earlier -> ThemeChoice.in(draft, product, chosenPi).objectionTo(earlier));
        // Pi starts without a missing theme, but a broken one can stop it.
        if (objection.isPresent() && !objection.get().code().equals(ThemeChoice.NOT_FOUND)) {
            draft.leaveAlone(subject, objection.get().message());
            return;
        }
        objection.ifPresent(absence -> draft.caution(absence.message() + " Pi will use its default."));
        fields.choose(THEME, edit.before());
        if (entry.did(Verb.RELEASED, THEME.target()) && fields.holdsDefault(THEME) && fields.experienceWasOffered()) {
            fields.reclaim(THEME);
        }
        if (file.startedFrom(null)) {
            fields.discardIfEmpty(ConfigFile.SETTINGS);
        }
    }

    private static boolean settingsChangedSince(HistoryEntry entry, Draft draft) {
        Recorded.Edited then = entry.edited(draft.home().settings(), draft.home());
        return then == null || !then.left(draft.snapshot().settings().state());
    }

    private static void undoPolicy(HistoryEntry entry, Draft draft) {
        PiHome home = draft.home();
        Recorded.Replaced receipt = entry.replaced(home.receipt("permissions"), home);
        Recorded.Replaced file = entry.replaced(home.policy(), home);
        if (receipt == null && file == null) {
            return;
        }
        PolicyFile policy = new PolicyFile(draft);
        if (file != null) {
            revert(policy, file, versionBefore(receipt, policy), draft);
        }
        if (wasDeleted(receipt)) {
            policy.rememberOffer();
        } else if (wasCreated(receipt) && !policy.staysOurs()) {
            policy.forgetOffer();
        }
        policy.save();
    }

    private static void revert(PolicyFile policy, Recorded.Replaced file, @Nullable String version, Draft draft) {
        String before = file.before();
        String after = file.after();
        Standing standing = policy.standing();
        boolean asItWasLeft = after == null
                ? standing == Standing.ABSENT || standing == Standing.DELETED
                : standing == Standing.OURS && policy.holds(after);
        if (asItWasLeft && before != null) {
            policy.publish(Verb.CREATED, before, version, "Bring back the earlier permission policy");
        } else if (asItWasLeft) {
            policy.withdraw();
        } else if (standing == Standing.OURS) {
            draft.leaveAlone(Sentences.subject(PolicyFile.LABEL), "A later change has replaced it.");
        } else {
            policy.leave();
        }
    }

    private static boolean wasCreated(Recorded.@Nullable Replaced file) {
        return file != null && file.before() == null;
    }

    private static boolean wasDeleted(Recorded.@Nullable Replaced file) {
        return file != null && file.deletes();
    }

    private static @Nullable String versionBefore(Recorded.@Nullable Replaced receipt, PolicyFile policy) {
        return receipt == null
                ? null
                : PolicyReceipt.of(policy.receipt().file().holding(receipt.before()))
                        .version();
    }
}
