package jorgex.pi.agent;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Looks into directories that may be absent, unreadable or changing. */
public final class Tree {
    /** A file or a link. */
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

    public static long bytesIn(Path root) {
        return leavesOf(root).stream().mapToLong(Leaf::bytes).sum();
    }
}
