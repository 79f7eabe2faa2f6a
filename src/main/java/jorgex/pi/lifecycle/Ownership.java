package jorgex.pi.lifecycle;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jorgex.pi.agent.Product;
import jorgex.pi.change.Action;
import jorgex.pi.change.Action.Verb;
import jorgex.pi.change.Draft;
import jorgex.pi.json.Json;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Whose each managed field and file is. */
public record Ownership(List<Row> rows) {
    public enum Owner {
        OURS,
        YOURS,
        /** Ours once, until the user changed or deleted it. */
        RELEASED,
        ABSENT
    }

    public enum AtCleanup {
        REMOVE,
        RELEASE,
        KEEP
    }

    /** The two values are short, masked JSON; a whole file has neither, and an absent field no current one. */
    public record Row(
            String target,
            String title,
            Path file,
            Owner owner,
            @Nullable String current,
            @Nullable String managed,
            AtCleanup atCleanup) {}

    /** What cleanup would do is read from cleanup's own plan, so this refuses whatever cleanup refuses. */
    public static Ownership in(Draft draft, Product product) {
        Verbs verbs = new Verbs(new HashMap<>(), new HashMap<>());
        draft.history()
                .entries()
                .forEach(entry -> entry.actions()
                        .reversed()
                        .forEach(action -> verbs.latest().putIfAbsent(action.target(), action.verb())));
        for (Action action : new Cleanup(product).plan(draft).actions()) {
            verbs.atCleanup().put(action.target(), action.verb());
        }
        List<Row> rows = new ArrayList<>();
        Fields fields = new Fields(draft);
        for (ManagedField field : ManagedField.values()) {
            JsonNode value = fields.valueOf(field);
            rows.add(new Row(
                    field.target(),
                    Sentences.subject(field.label()),
                    field.file().path(draft.home()),
                    verbs.owner(field.target(), fields.standingOf(field)),
                    value == null ? null : Sentences.shown(field, value),
                    Json.compact(field.value()),
                    verbs.atCleanup(field.target())));
        }
        Standing policy = new PolicyFile(draft).standing();
        Standing theme = new ThemeFile(draft, product).standing();
        rows.add(verbs.file(PolicyFile.TARGET, PolicyFile.LABEL, draft.home().policy(), policy));
        rows.add(verbs.file(ThemeFile.TARGET, ThemeFile.LABEL, ThemeFile.path(draft.home()), theme));
        return new Ownership(List.copyOf(rows));
    }

    /** For each target, what was last done to it and what cleanup would do. */
    private record Verbs(Map<String, Verb> latest, Map<String, Verb> atCleanup) {
        Row file(String target, String label, Path path, Standing standing) {
            return new Row(
                    target, Sentences.subject(label), path, owner(target, standing), null, null, atCleanup(target));
        }

        Owner owner(String target, Standing standing) {
            if (standing == Standing.OURS) {
                return Owner.OURS;
            }
            if (standing.isLapsed() || latest.get(target) == Verb.RELEASED) {
                return Owner.RELEASED;
            }
            return standing == Standing.YOURS ? Owner.YOURS : Owner.ABSENT;
        }

        AtCleanup atCleanup(String target) {
            return switch (atCleanup.getOrDefault(target, Verb.PRESERVED)) {
                case REMOVED -> AtCleanup.REMOVE;
                case RELEASED -> AtCleanup.RELEASE;
                default -> AtCleanup.KEEP;
            };
        }
    }
}
