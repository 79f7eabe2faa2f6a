package jorgex.pi.activity.ues;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.Links;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.agent.Tree;
import jorgex.pi.json.Dialect;
import tools.jackson.databind.JsonNode;

/** What UES keeps at the top of a project's repository. */
public record Ues(Snapshot snapshot, Path root) {
    public static Ues in(Snapshot snapshot) {
        Path project = Links.followed(snapshot.home().project());
        return new Ues(
                snapshot,
                Stream.iterate(project, Objects::nonNull, Path::getParent)
                        .filter(directory -> Files.exists(directory.resolve(".git"))
                                || (directory.equals(project) && Files.exists(directory.resolve(".ues-work"))))
                        .findFirst()
                        .orElse(project));
    }

    public List<UesRun> runs() {
        return Tree.childrenOf(root.resolve(".ues-work")).stream()
                .filter(directory -> Files.exists(directory.resolve("STATE.json")))
                .map(directory -> UesRun.at(directory, snapshot))
                .toList();
    }

    public EvidenceStore store() {
        return new EvidenceStore(root.resolve(".ues-cache/evidence-v1"), snapshot);
    }

    /** The file that shows a run to be going on, or that cannot be read and so may. */
    public Optional<Path> liveLease(Instant now) {
        Stream<Path> tasks = runs().stream()
                .filter(run -> run.state().flaw() != null
                        || run.state()
                                .value()
                                .path("tasks")
                                .valueStream()
                                .anyMatch(task -> UesRun.holdsLease(task, now)))
                .map(run -> run.state().path());
        Stream<JsonFile> owners =
                snapshot.jsonFilesIn(root.resolve(".ues-work/execution-owners"), Dialect.STRICT).stream()
                        .filter(file -> file.value().path("expiresAtMs").longValue(0) > now.toEpochMilli());
        Stream<JsonFile> sandboxes =
                snapshot
                        .jsonFilesIn(root.resolveSibling("." + root.getFileName() + ".ues-sandboxes"), Dialect.STRICT)
                        .stream()
                        .filter(file ->
                                file.value().path("root").stringValue("").equals(root.toString()));
        return Stream.concat(
                        tasks,
                        Stream.concat(owners, sandboxes)
                                .filter(Ues::hasLiveOwner)
                                .map(JsonFile::path))
                .findFirst();
    }

    static Optional<Instant> timeOf(JsonNode value) {
        try {
            return Optional.of(Instant.parse(value.stringValue("")));
        } catch (DateTimeException _) {
            return Optional.empty();
        }
    }

    private static boolean hasLiveOwner(JsonFile lease) {
        long pid = lease.value().path("ownerPid").longValue(0);
        return pid > 0 && ProcessHandle.of(pid).isPresent();
    }
}
