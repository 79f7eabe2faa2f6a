package jorgex.pi.health.deep;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
import jorgex.pi.json.Pointer;
import jorgex.pi.json.Secrets;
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
        return splices.isEmpty() ? null : splicing(labelOf(splices), state, "", () -> splices);
    }

    static Repair withoutByteOrderMark(FileState file) {
        return splicing("Remove the byte order mark", file, "", () -> List.of(Mending.ofByteOrderMark()));
    }

    /** Of a member or a list's item. History keeps what is removed, so there is none for what may hold a key. */
    static @Nullable Repair removing(String label, JsonFile file, List<String> member) {
        return mayHoldASecret(file, member)
                ? null
                : splicing(label, file, member, () -> documentOf(file).removalOf(member));
    }

    static Repair renaming(JsonFile file, List<String> member, String name) {
        return splicing(
                "Rename it to " + name,
                file,
                member,
                () -> List.of(documentOf(file).renamingOf(member, name)));
    }

    static Repair replacing(String label, JsonFile file, List<String> member, JsonNode value) {
        JsonDocument document = documentOf(file);
        return splicing(label, file, member, () -> document.differenceTo(document.with(member, value)));
    }

    static Repair wrapping(JsonFile file, List<String> member) {
        return splicing("Make it a list", file, member, () -> documentOf(file).wrappingOf(member));
    }

    /** Moves a top-level member into a block, which is made if need be. */
    static @Nullable Repair moving(JsonFile file, String key, List<String> member) {
        if (mayHoldASecret(file, List.of(key))) {
            return null;
        }
        String block = member.getFirst();
        JsonDocument before = documentOf(file);
        return splicing("Move it into " + block, file, List.of(key), () -> {
            JsonDocument opened =
                    before.at(List.of(block)) == null ? before.with(List.of(block), Json.object()) : before;
            JsonDocument copied = opened.with(member, before.value().path(key));
            return Stream.concat(before.differenceTo(copied).stream(), copied.removalOf(List.of(key)).stream())
                    .toList();
        });
    }

    /** Nothing is deleted: the file stays beside its old place, under a name that nothing reads. */
    static Repair settingAside(String label, Path path, String caution) {
        return new Repair(label, draft -> {
            // Reading it makes the plan stale if the file is mended during the review.
            draft.snapshot().file(path);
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

    private static Repair splicing(String label, JsonFile file, List<String> member, Supplier<List<Splice>> splices) {
        return splicing(label, file.state(), ", at " + Pointer.to(member, file.value()), splices);
    }

    private static Repair splicing(String label, FileState file, String place, Supplier<List<Splice>> splices) {
        return new Repair(label, draft -> {
            if (!file.isText()) {
                throw new Problem(
                                "INVALID_JSON",
                                file.path() + " is not UTF-8, so a repair would change other bytes too.",
                                Syntax.NOT_UTF_8.remedy())
                        .refusal();
            }
            String name = draft.home().nameOf(file.path());
            draft.act(Verb.REPAIRED, name, label + " in " + name + place);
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

    private static boolean mayHoldASecret(JsonFile file, List<String> member) {
        return documentOf(file).at(member) instanceof JsonNode value && Secrets.mayBeIn(value);
    }

    private static JsonDocument documentOf(JsonFile file) {
        return Objects.requireNonNull(file.document());
    }
}
