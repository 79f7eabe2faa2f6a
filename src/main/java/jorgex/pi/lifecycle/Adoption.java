package jorgex.pi.lifecycle;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.change.Action;
import jorgex.pi.change.Draft;
import jorgex.pi.change.History;
import jorgex.pi.json.JsonDocument;

/** Claims again, at the user's request, the values whose receipt was lost. */
public final class Adoption {
    private Adoption() {}

    /** The unclaimed fields that still hold what, by the history's last word on them, a sync wrote. */
    public static List<ManagedField> candidatesIn(Snapshot snapshot, History history) {
        Set<String> claims = new HashSet<>(ModelReceipt.in(snapshot).claims());
        claims.addAll(ExperienceReceipt.in(snapshot).claims());
        return Stream.of(ManagedField.values())
                .filter(field -> !claims.contains(field.target()))
                .filter(field -> field.file().in(snapshot).document() instanceof JsonDocument document
                        && field.value().equals(document.at(field.path())))
                .filter(field -> history.entries()
                        .flatMap(entry -> entry.actions().reversed().stream())
                        .filter(action -> action.target().equals(field.target()))
                        .limit(1)
                        .anyMatch(action -> action.verb() == Action.Verb.CREATED))
                .toList();
    }

    public static void plan(List<ManagedField> adopted, Draft draft) {
        Fields fields = new Fields(draft);
        adopted.forEach(fields::reclaim);
        draft.act(
                Action.Verb.REPAIRED,
                "receipts",
                "Record as ours: " + adopted.stream().map(ManagedField::label).collect(Collectors.joining(", ")));
        draft.caution("A cleanup will then remove these values, unless you change them first.");
        fields.save(fields.experienceWasOffered()
                || adopted.stream().anyMatch(field -> field.group() == ManagedField.Group.EXPERIENCE));
    }
}
