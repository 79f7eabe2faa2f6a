package jorgex.pi.agent;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Looks into directories that may be absent, unreadable or changing. */
public final class Tree {
    /** A file, a link, or whatever could not be looked into. */
    public record Leaf(Path path, long bytes, Instant modified, boolean isRegular) {}

    private Tree() {}

    /** In order of name. */
    public static List<Path> childrenOf(Path directory) {
        try (Stream<Path> children = Files.list(directory)) {
            return children.sorted().toList();
        } catch (IOException | UncheckedIOException _) {
            return List.of();
        }
    }

    /** It follows no link. */
    public static List<Leaf> leavesOf(Path root, int depth) {
        List<Leaf> leaves = new ArrayList<>();
        try {
            Files.walkFileTree(root, Set.of(), depth, new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes found) {
                    if (!found.isDirectory()) {
                        leaves.add(new Leaf(
                                file, found.size(), found.lastModifiedTime().toInstant(), found.isRegularFile()));
                    }
                    return FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFileFailed(Path file, IOException failure) {
                    if (failure instanceof AccessDeniedException) {
                        leaves.add(new Leaf(file, 0, Instant.EPOCH, false));
                    }
                    return FileVisitResult.CONTINUE;
                }
            });
        } catch (IOException _) {
            // What was seen before the directory went away stands.
        }
        return leaves;
    }

    public static List<Leaf> leavesOf(Path root) {
        return leavesOf(root, Integer.MAX_VALUE);
    }

    /** The directory that we may not look into, this or one above it, if that is why nothing is found here. */
    public static Optional<Flaw> closureAt(Path directory) {
        if (Files.notExists(directory)) {
            return Optional.empty();
        }
        Path nearest = Immovable.nearestExisting(directory);
        if (!Files.isDirectory(nearest) || (Files.isReadable(nearest) && Files.isExecutable(nearest))) {
            return Optional.empty();
        }
        String remedy = "Check that the directory is yours, and that you may list and enter it.";
        return Optional.of(new Flaw(Flaw.Kind.UNREADABLE, nearest, null, "cannot be read: Permission denied", remedy));
    }

    public static Stream<Flaw> closuresAmong(List<Leaf> leaves) {
        return leaves.stream()
                .filter(leaf -> !leaf.isRegular() && !Files.isSymbolicLink(leaf.path()))
                .flatMap(leaf -> closureAt(leaf.path()).stream())
                .distinct();
    }

    /** For where "there is nothing" would be a false answer. */
    public static void requireOpen(Path directory) {
        closureAt(directory).ifPresent(flaw -> {
            throw flaw.inConfig().refusal();
        });
    }

    public static long bytesIn(Path root) {
        return leavesOf(root).stream().mapToLong(Leaf::bytes).sum();
    }
}
