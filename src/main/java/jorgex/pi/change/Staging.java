package jorgex.pi.change;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import jorgex.pi.agent.Immovable;
import jorgex.pi.agent.PiHome;

/** One run's temporary files: each holds a file's next content, flushed, a rename away from its place. */
final class Staging {
    private static final String PREFIX = ".jorgex-pi-";
    private static final String SUFFIX = ".tmp";

    private record Staged(Path temporary, String text) {}

    private final PiHome home;
    private final Disk disk;
    private final Map<Path, Staged> byTarget = new HashMap<>();
    private final List<Path> created = new ArrayList<>();

    Staging(PiHome home, Disk disk) {
        this.home = home;
        this.disk = disk;
    }

    /** Where a write to this path lands: a link is followed and kept. */
    static Path destinationOf(Path path) throws IOException {
        Path existing = Immovable.nearestExisting(path);
        return existing.toRealPath().resolve(existing.relativize(path));
    }

    /** Staging the same text again costs nothing, so whatever was prepared before the lock is not redone under it. */
    Path stage(Path target, String text, Disk.Access access) {
        Staged earlier = byTarget.get(target);
        if (earlier != null && earlier.text().equals(text) && Files.exists(earlier.temporary())) {
            return earlier.temporary();
        }
        try {
            return write(target, text, access);
        } catch (IOException failure) {
            throw Renames.refusal("WRITE_FAILED", target, failure);
        }
    }

    /** A temporary file's path from the agent directory, which stays true if that is moved. */
    String nameOf(Path temporary) {
        try {
            return home.directory().toRealPath().relativize(temporary).toString();
        } catch (IOException failure) {
            throw Renames.refusal("WRITE_FAILED", home.directory(), failure);
        }
    }

    private Path write(Path target, String text, Disk.Access access) throws IOException {
        Path destination = destinationOf(target);
        String name = PREFIX + Long.toHexString(ThreadLocalRandom.current().nextLong()) + SUFFIX;
        Path temporary =
                Immovable.nearestExisting(destination.resolveSibling("")).resolve(name);
        created.add(temporary);
        if (Files.exists(destination)) {
            disk.createLike(destination, temporary, text);
        } else {
            disk.create(temporary, text, access);
        }
        byTarget.put(target, new Staged(temporary, text));
        return temporary;
    }

    /**
     * Deletes what killed runs left, which may be copies of files that hold keys. A live rival stages again.
     * It looks beside our usual files, and beside those named.
     */
    void deleteLeftovers(List<Path> files) throws IOException {
        for (Path directory : stagingDirectories(files)) {
            try (DirectoryStream<Path> paths = Files.newDirectoryStream(directory)) {
                for (Path path : paths) {
                    String name = path.getFileName().toString();
                    if (name.startsWith(PREFIX) && name.endsWith(SUFFIX) && !created.contains(path)) {
                        disk.delete(path);
                    }
                }
            }
        }
    }

    void discard() throws IOException {
        for (Path temporary : created) {
            disk.delete(temporary);
        }
    }

    private Set<Path> stagingDirectories(List<Path> files) throws IOException {
        List<Path> targets = new ArrayList<>(List.of(
                home.settings(), home.models(), home.policy(), home.themes(), home.history(), home.policyBackups()));
        targets.addAll(files);
        Set<Path> directories = new LinkedHashSet<>();
        for (Path target : targets) {
            // A repair may reach a file elsewhere, such as a project's settings.
            Path top = target.startsWith(home.directory()) ? home.directory() : target;
            for (Path path = target; path != null && path.startsWith(top); path = path.getParent()) {
                if (Files.exists(path)) {
                    Path real = path.toRealPath();
                    directories.add(Files.isDirectory(real) ? real : real.resolveSibling(""));
                }
            }
        }
        directories.removeIf(directory -> !Files.isReadable(directory) || !Files.isWritable(directory));
        return directories;
    }
}
