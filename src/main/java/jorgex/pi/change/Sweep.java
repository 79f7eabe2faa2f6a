package jorgex.pi.change;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import jorgex.pi.agent.Links;
import jorgex.pi.agent.Problem;
import jorgex.pi.agent.Refusal;
import jorgex.pi.agent.Tree;

/**
 * A plan that only deletes, and cannot be undone.
 *
 * @param lock a directory to make while deleting, by which the files' owner knows to wait
 */
public record Sweep(List<Removal> removals, List<String> leftAlone, Optional<Path> lock) {
    /** A file, or a directory with all that it holds. */
    public record Removal(String kind, Path path, long bytes) {}

    /** Whether this is a directory with no link on the way to it. */
    public static boolean isDirect(Path directory) {
        return Files.isDirectory(directory) && Links.followed(directory).equals(directory);
    }

    public long bytes() {
        return removals.stream().mapToLong(Removal::bytes).sum();
    }

    public Map<String, List<Removal>> byKind() {
        return removals.stream().collect(Collectors.groupingBy(Removal::kind, LinkedHashMap::new, Collectors.toList()));
    }

    /** Plans again under the lock, and deletes only what both plans name. Returns what went. */
    public Sweep apply(Supplier<Sweep> replanner) {
        if (removals.isEmpty()) {
            return this;
        }
        Deleter deleter = new Deleter();
        lock.ifPresent(path -> take(path, deleter.disk));
        try {
            try {
                Sweep agreed = sharedWith(replanner.get());
                // Half a deletion would leave something that is neither whole nor gone.
                agreed.removals.forEach(removal ->
                        Tree.closuresAmong(Tree.leavesOf(removal.path)).forEach(flaw -> Tree.requireOpen(flaw.path())));
                agreed.removals.forEach(
                        removal -> Renames.attempt("REMOVE_FAILED", removal.path, () -> deleter.delete(removal.path)));
                return agreed;
            } finally {
                lock.ifPresent(path -> Renames.write(path, () -> deleter.disk.delete(path)));
            }
        } catch (Refusal refusal) {
            throw new Refusal(refusal.problem(), deleter.hasDeleted);
        }
    }

    private Sweep sharedWith(Sweep later) {
        Set<Path> reviewed = removals.stream().map(Removal::path).collect(Collectors.toSet());
        return new Sweep(
                later.removals.stream()
                        .filter(removal -> reviewed.contains(removal.path) && isDirect(removal.path.resolveSibling("")))
                        .toList(),
                later.leftAlone,
                lock);
    }

    private static void take(Path lock, Disk disk) {
        try {
            disk.createDirectory(lock, Disk.Access.USUAL);
        } catch (FileAlreadyExistsException _) {
            throw new Problem(
                            "RUN_ACTIVE",
                            lock + " is held.",
                            "Wait for UES to finish. If it is not running, delete that directory.")
                    .refusal();
        } catch (IOException failure) {
            throw Renames.refusal("LOCK_FAILED", lock, failure);
        }
    }

    /** Follows no link, and knows how far it got when it fails. */
    private static final class Deleter {
        private final Disk disk = new LocalDisk();
        private boolean hasDeleted;

        void delete(Path path) throws IOException {
            for (Path child : Files.isDirectory(path, NOFOLLOW_LINKS) ? Tree.childrenOf(path) : List.<Path>of()) {
                delete(child);
            }
            disk.delete(path);
            hasDeleted = true;
        }
    }
}
