package jorgex.pi.health.deep;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import jorgex.pi.agent.FileMode;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.Links;
import jorgex.pi.agent.McpFiles;
import jorgex.pi.agent.PiHome;
import jorgex.pi.json.Dialect;
import jorgex.pi.json.WrittenKeys;

/** Files with credentials in them that other accounts on this machine can read. The credential is never shown. */
final class ExposedSecrets {
    private static final List<String> STORES = List.of("auth.json", "mcp-auth.json");
    private static final int GROUP = 3;
    private static final int OTHERS = 6;

    private ExposedSecrets() {}

    static Stream<Finding> examine(Patient patient) {
        PiHome home = patient.home();
        Stream<Path> stores = STORES.stream().map(home.directory()::resolve);
        Stream<Path> others = Stream.of(
                home.settings(),
                home.models(),
                home.webSearch(),
                patient.setup().project().settings().path());
        return Stream.of(stores, others, McpFiles.pathsIn(home).stream())
                .flatMap(paths -> paths)
                .distinct()
                .flatMap(path -> examine(patient.snapshot().file(path), patient).stream());
    }

    private static Optional<Finding> examine(FileState state, Patient patient) {
        Path path = state.path();
        String mode = state.isPresent() ? FileMode.of(path) : "";
        String readers = canRead(OTHERS, path, mode)
                ? "every account on this machine"
                : canRead(GROUP, path, mode) ? "everyone in its group" : "";
        if (readers.isEmpty()) {
            return Optional.empty();
        }
        JsonFile file = JsonFile.parseSettings(state, Dialect.LENIENT);
        Optional<List<String>> key = WrittenKeys.firstIn(file.value());
        boolean isStore = STORES.contains(String.valueOf(path.getFileName()))
                && (file.flaw() != null || !file.value().isEmpty());
        if (key.isEmpty() && !isStore) {
            return Optional.empty();
        }
        String message = patient.nameOf(path) + " holds a credential, and " + readers + " can read it (" + mode + ").";
        String remedy = "Make the file private. If others use this machine, replace the credential too.";
        Finding finding = Finding.of(
                        Severity.WARNING, "secret-exposed", "Others can read a credential", message, remedy)
                .about("mode");
        return Optional.of(key.map(member -> finding.at(file, member))
                .orElse(finding.at(path))
                .repairedBy(Repairs.makingPrivate(path, mode)));
    }

    /** A private directory on the way protects all that lies in it. */
    private static boolean canRead(int who, Path file, String mode) {
        return !mode.isEmpty()
                && mode.charAt(who) == 'r'
                && Stream.iterate(Links.followed(file).getParent(), Objects::nonNull, Path::getParent)
                        .map(FileMode::of)
                        .allMatch(way -> way.isEmpty() || way.charAt(OTHERS + 2) == 'x' || way.charAt(who + 2) == 'x');
    }
}
