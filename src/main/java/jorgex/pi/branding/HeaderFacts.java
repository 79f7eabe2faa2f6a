package jorgex.pi.branding;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.PackageEntry;
import jorgex.pi.agent.Product;
import jorgex.pi.agent.Registration;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.json.Dialect;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** What the header says of an install. Null is a value that could not be read. */
public record HeaderFacts(
        @Nullable String piVersion,
        @Nullable String packageVersion,
        @Nullable Integer agents,
        @Nullable Integer skills,
        String workspace,
        Status status) {

    /** Of the JorgeX package. There is no "loaded": only a running Pi knows that. */
    public enum Status {
        REGISTERED,
        NOT_INSTALLED,
        NOT_REGISTERED,
        UNKNOWN
    }

    public static HeaderFacts read(Snapshot snapshot, @Nullable String piVersion) {
        Path project = snapshot.home().project();
        String workspace =
                Objects.requireNonNullElse(project.getFileName(), project).toString();
        Registration registration = Registration.in(snapshot);
        Path root = registration.entry() instanceof PackageEntry entry && entry.isPlaced()
                ? snapshot.home().piPackage()
                : snapshot.home().npmPackage(Product.NAME);
        JsonFile manifest = snapshot.json(root.resolve("package.json"), Dialect.STRICT);
        Status status = statusOf(registration, manifest);
        if (status != Status.REGISTERED) {
            return new HeaderFacts(piVersion, null, null, null, workspace, status);
        }
        JsonNode declared = manifest.value();
        return new HeaderFacts(
                piVersion,
                declared.path("version").stringValue(null),
                count(root, declared.at("/pi-subagents/agents"), ".*\\.md"),
                count(root, declared.at("/pi/skills"), "SKILL\\.md"),
                workspace,
                status);
    }

    private static Status statusOf(Registration registration, JsonFile manifest) {
        return switch (registration.state()) {
            case INVALID -> Status.UNKNOWN;
            case UNREGISTERED -> Status.NOT_REGISTERED;
            case REGISTERED -> {
                if (manifest.state().isAbsent()) {
                    yield Status.NOT_INSTALLED;
                }
                yield manifest.flaw() == null ? Status.REGISTERED : Status.UNKNOWN;
            }
        };
    }

    /** The files of one kind that are really there, at or just under the paths that the manifest lists. */
    private static @Nullable Integer count(Path root, JsonNode listed, String fileName) {
        if (!listed.isArray()) {
            return null;
        }
        Set<Path> found = new HashSet<>();
        try {
            for (JsonNode entry : listed) {
                String path = entry.stringValue("");
                if (path.isEmpty() || path.matches("[!+-].*|.*[*?{\\[].*")) {
                    // A pattern is Pi's to expand, and a count without it would be wrong.
                    return null;
                }
                found.addAll(filesUnder(root.resolve(path).normalize(), fileName));
            }
        } catch (IOException | UncheckedIOException | InvalidPathException _) {
            return null;
        }
        return found.size();
    }

    private static List<Path> filesUnder(Path start, String fileName) throws IOException {
        if (Files.notExists(start)) {
            return List.of();
        }
        try (Stream<Path> tree = Files.walk(start, 2, FileVisitOption.FOLLOW_LINKS)) {
            return tree.filter(
                            file -> String.valueOf(file.getFileName()).matches(fileName) && Files.isRegularFile(file))
                    .toList();
        }
    }
}
