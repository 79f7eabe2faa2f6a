package jorgex.pi.health.deep;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.Problem;
import jorgex.pi.change.Action.Verb;
import jorgex.pi.change.Chore;
import jorgex.pi.change.FileChange;
import jorgex.pi.json.Dialect;
import jorgex.pi.json.Json;
import jorgex.pi.json.JsonDocument;
import jorgex.pi.json.Mending;
import jorgex.pi.json.Splice;
import jorgex.pi.json.Syntax;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The kinds of repair. Those of a file's text change no byte but the ones at fault. */
final class Repairs {
    private Repairs() {}

    /** Null unless every fault in the file's syntax has one right answer. */
    static @Nullable Repair ofSyntax(JsonFile file, Dialect dialect) {
        FileState state = file.state();
        String text = state.text();
        if (text == null || !state.isText()) {
            return null;
        }
        List<Splice> splices = Mending.of(text, dialect);
        if (splices.isEmpty()
                && file.flaw() != null
                && text.startsWith(Mending.ofByteOrderMark().removed())) {
            return JsonFile.parse(state, dialect).flaw() == null ? withoutByteOrderMark(state) : null;
        }
        return splices.isEmpty() ? null : splicing(labelOf(splices), state, () -> splices);
    }

    static Repair withoutByteOrderMark(FileState file) {
        return splicing("Remove the byte order mark", file, () -> List.of(Mending.ofByteOrderMark()));
    }

    /** Of a member or a list's item. */
    static Repair removing(String label, JsonFile file, List<String> member) {
        return splicing(label, file.state(), () -> List.of(documentOf(file).removalOf(member)));
    }

    static Repair renaming(JsonFile file, List<String> member, String name) {
        return splicing(
                "Rename it to " + name,
                file.state(),
                () -> List.of(documentOf(file).renamingOf(member, name)));
    }

    static Repair replacing(String label, JsonFile file, List<String> member, JsonNode value) {
        JsonDocument document = documentOf(file);
        return splicing(label, file.state(), () -> List.of(document.differenceTo(document.with(member, value))));
    }

    /** Moves a top-level member into a block, which is made if need be. */
    static Repair moving(JsonFile file, String key, List<String> member) {
        String block = member.getFirst();
        JsonDocument before = documentOf(file);
        return splicing("Move it into " + block, file.state(), () -> {
            JsonDocument opened =
                    before.at(List.of(block)) == null ? before.with(List.of(block), Json.object()) : before;
            JsonDocument copied = opened.with(member, before.value().path(key));
            return List.of(before.differenceTo(copied), copied.removalOf(List.of(key)));
        });
    }

    /** Nothing is deleted: the file stays beside its old place, under a name that nothing reads. */
    static Repair settingAside(String label, Path path, String caution) {
        return new Repair(label, draft -> {
            Chore.Rename rename = Chore.Rename.aside(path);
            String name = draft.home().nameOf(path);
            draft.act(Verb.REPAIRED, name, "Rename " + name + " to " + rename.newName());
            draft.caution(caution);
            draft.perform(rename);
        });
    }

    static Repair makingPrivate(Path file, String mode) {
        return new Repair("Make it private", draft -> {
            String name = draft.home().nameOf(file);
            String ownerOnly = mode.substring(0, 3) + "------";
            draft.act(Verb.REPAIRED, name, "Change the mode of " + name + " from " + mode + " to " + ownerOnly);
            draft.perform(new Chore.Mode(file, mode, ownerOnly));
        });
    }

    private static Repair splicing(String label, FileState file, Supplier<List<Splice>> splices) {
        return new Repair(label, draft -> {
            if (!file.isText()) {
                throw new Problem(
                                "INVALID_JSON",
                                file.path() + " is not UTF-8, so a repair would change other bytes too.",
                                Syntax.NOT_UTF_8.remedy())
                        .refusal();
            }
            String name = draft.home().nameOf(file.path());
            draft.act(Verb.REPAIRED, name, label + " in " + name);
            draft.change(FileChange.spliced(file, splices.get()));
        });
    }

    private static String labelOf(List<Splice> splices) {
        Set<String> kinds = splices.stream()
                .map(splice -> splice.removed() + ">" + splice.inserted())
                .collect(Collectors.toSet());
        String commas = splices.size() == 1 ? "the comma" : splices.size() + " commas";
        return switch (kinds.size() == 1 ? kinds.iterator().next() : "") {
            case ",>" -> "Delete " + commas;
            case ">," -> "Add " + commas;
            case ">\\" -> "Double the backslashes";
            case "\uFEFF>" -> "Remove the byte order mark";
            default -> "Mend the syntax";
        };
    }

    private static JsonDocument documentOf(JsonFile file) {
        return Objects.requireNonNull(file.document());
    }
}
