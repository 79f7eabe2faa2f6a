package jorgex.pi.health.deep;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.loading.Scope;
import jorgex.pi.agent.loading.SettingKeys;
import jorgex.pi.json.Pointer;
import jorgex.pi.json.Sketch;
import tools.jackson.databind.JsonNode;

/** Settings that do nothing because of how or where they are written. Pi keeps any key, and never says so. */
final class SettingNames {
    private final Patient patient;
    private final Scope scope;
    private final JsonFile file;

    private SettingNames(Patient patient, Scope scope) {
        this.patient = patient;
        this.scope = scope;
        this.file = scope.settings();
    }

    static Stream<Finding> examine(Patient patient) {
        return patient.scopes()
                .flatMap(scope -> new SettingNames(patient, scope)
                        .within(List.of(), scope.settings().value(), SettingKeys.SKETCH));
    }

    private Stream<Finding> within(List<String> block, JsonNode values, Sketch sketch) {
        Map<String, Sketch> known = sketch.members();
        return known.isEmpty()
                ? Stream.empty()
                : values.propertyStream().flatMap(entry -> {
                    List<String> member = Stream.concat(block.stream(), Stream.of(entry.getKey()))
                            .toList();
                    Sketch part = known.get(entry.getKey());
                    if (part != null) {
                        return Stream.concat(
                                block.isEmpty() ? unread(entry.getKey()).stream() : Stream.empty(),
                                within(member, entry.getValue(), part));
                    }
                    return (block.isEmpty() ? misplaced(entry.getKey(), entry.getValue()) : Optional.<Finding>empty())
                            .or(() -> misspelt(member, values, known)).stream();
                });
    }

    /** An extension's own block may have a name near one of Pi's, but hardly a value of the right shape as well. */
    private Optional<Finding> misspelt(List<String> member, JsonNode siblings, Map<String, Sketch> known) {
        JsonNode value = siblings.path(member.getLast());
        return Spelling.meantBy(member.getLast(), known.keySet())
                .filter(meant -> suits(value, Objects.requireNonNull(known.get(meant)), meant))
                .map(meant -> {
                    String message = "Pi does not know " + Pointer.to(member, file.value())
                            + ", and ignores it. It looks like " + meant + ".";
                    boolean isTaken = siblings.has(meant);
                    String remedy = isTaken
                            ? meant + " is set as well. Keep the value that you want there, and delete this one."
                            : "Rename it to " + meant + ".";
                    return Finding.of(Severity.WARNING, "setting-misspelt", "A setting is misspelt", message, remedy)
                            .at(file, member)
                            .repairedBy(isTaken ? null : Repairs.renaming(file, member, meant));
                });
    }

    private static boolean suits(JsonNode value, Sketch sketch, String key) {
        if (key.equals("packages")) {
            return value.isArray();
        }
        return sketch.fits(value)
                && (!value.isObject() || value.propertyNames().stream().anyMatch(sketch.members()::containsKey));
    }

    /** Both {@code "showImages"} and {@code "terminal.showImages"} are meant for the block {@code terminal}. */
    private Optional<Finding> misplaced(String key, JsonNode value) {
        String name = key.substring(key.indexOf('.') + 1);
        List<String> blocks = SettingKeys.SKETCH.members().entrySet().stream()
                .filter(block -> name.equals(key) || key.startsWith(block.getKey() + "."))
                .filter(block ->
                        block.getValue().members().get(name) instanceof Sketch part && suits(value, part, name))
                .map(Map.Entry::getKey)
                .toList();
        if (blocks.isEmpty()) {
            return Optional.empty();
        }
        String home = String.join(" or ", blocks);
        JsonNode target = file.value().path(blocks.getFirst());
        boolean hasRoom = blocks.size() == 1 && (target.isMissingNode() || (target.isObject() && !target.has(name)));
        String message = "Pi reads " + name + " only inside " + home + ", and ignores it at the top level.";
        String remedy = "Write it as \"" + blocks.getFirst() + "\": { \"" + name + "\": … }.";
        return Optional.of(Finding.of(
                        Severity.WARNING, "setting-misplaced", "A setting is in the wrong place", message, remedy)
                .at(file, List.of(key))
                .repairedBy(hasRoom ? Repairs.moving(file, key, List.of(blocks.getFirst(), name)) : null));
    }

    private Optional<Finding> unread(String key) {
        Finding finding = null;
        if (scope.isProject() && SettingKeys.USER_ONLY.contains(key)) {
            String message = "Pi takes " + key + " from your own settings alone, and ignores the project's.";
            finding = Finding.of(
                    Severity.WARNING,
                    "setting-user-only",
                    "A project cannot set this",
                    message,
                    "Move it to "
                            + patient.home()
                                    .environment()
                                    .abbreviate(patient.home().settings()) + ", or delete it.");
        } else if (SettingKeys.firstToRead(key).compareTo(patient.release()) > 0) {
            String message = "Your Pi does not know " + key + " yet. Pi "
                    + SettingKeys.firstToRead(key).version() + " does.";
            finding = Finding.of(
                    Severity.INFO,
                    "setting-too-new",
                    "A setting needs a later Pi",
                    message,
                    "Update Pi, or leave it for later.");
        }
        return Optional.ofNullable(finding).map(found -> found.at(file, List.of(key)));
    }
}
