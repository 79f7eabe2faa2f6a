package jorgex.pi.console.state;

import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_DELETE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_MODIFY;
import static java.nio.file.StandardWatchEventKinds.OVERFLOW;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.ClosedWatchServiceException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.NotLinkException;
import java.nio.file.Path;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tells when what some paths lead to may have changed. It resolves each path as the system does, and watches every
 * directory on the way for the one name that it looked up there. So it hears of a link that is pointed elsewhere and of
 * a directory that appears, and nothing of the sessions that lie beside them.
 */
public final class Watcher implements AutoCloseable {
    /** A save is several events, which are told as one. */
    private static final long GATHERING = MILLISECONDS.toNanos(50);

    /** As many as Linux follows before it calls them a loop. */
    private static final int MOST_LINKS = 40;

    private final WatchService service;
    private final Runnable onChange;
    private final Map<Path, Interest> interests = new HashMap<>();
    private final Map<WatchKey, Interest> keys = new HashMap<>();
    private Set<Path> paths = Set.of();
    private int linksLeft;

    /** What matters in one directory. */
    private static final class Interest {
        final Set<Path> names = new HashSet<>();
        boolean everyName;
        boolean contents;

        boolean covers(WatchEvent<?> event) {
            return everyName || event.kind().equals(OVERFLOW) || names.contains(event.context());
        }
    }

    /** {@code onChange} runs on the watcher's own thread. */
    public Watcher(Runnable onChange) throws IOException {
        this.service = FileSystems.getDefault().newWatchService();
        this.onChange = onChange;
        Thread.ofPlatform().name("watcher").daemon().start(this::listen);
    }

    /** Replaces the paths. Each is absolute, need not exist, and stands for the files in it if it is a directory. */
    public synchronized void watch(Set<Path> wanted) throws IOException {
        paths = wanted;
        Set<WatchKey> before = Set.copyOf(keys.keySet());
        keys.clear();
        interests.clear();
        for (Path path : paths) {
            Path real = follow(path);
            if (real != null && Files.isDirectory(real)) {
                followFilesIn(real);
            }
        }
        before.stream().filter(key -> !keys.containsKey(key)).forEach(WatchKey::cancel);
    }

    @Override
    public void close() {
        try {
            service.close();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private void listen() {
        try {
            while (true) {
                if (matters(service.take())) {
                    gather();
                    watchAgain();
                    onChange.run();
                }
            }
        } catch (ClosedWatchServiceException | InterruptedException _) {
            // Closed.
        }
    }

    private void gather() throws InterruptedException {
        long end = System.nanoTime() + GATHERING;
        for (long left = GATHERING; left > 0; left = end - System.nanoTime()) {
            WatchKey key = service.poll(left, NANOSECONDS);
            if (key != null) {
                key.pollEvents();
                key.reset();
            }
        }
    }

    private synchronized boolean matters(WatchKey key) {
        var events = key.pollEvents();
        key.reset();
        Interest interest = keys.get(key);
        return interest != null && events.stream().anyMatch(interest::covers);
    }

    /** The change may have been to the way itself. */
    private synchronized void watchAgain() {
        try {
            watch(paths);
        } catch (IOException _) {
            // The system has run out of watches. Those that were made still work, and the next change tries again.
        }
    }

    private void followFilesIn(Path directory) throws IOException {
        register(directory, true).everyName = true;
        try (Stream<Path> files = Files.list(directory)) {
            for (Path link : files.filter(Files::isSymbolicLink).toList()) {
                follow(link);
            }
        } catch (NoSuchFileException | NotDirectoryException | AccessDeniedException | UncheckedIOException _) {
            // Its parent tells when that is over.
        }
    }

    private @Nullable Path follow(Path path) throws IOException {
        linksLeft = MOST_LINKS;
        return resolve(path, true);
    }

    /** The path without links, or null if it leads nowhere. Each directory is watched before it is looked into. */
    private @Nullable Path resolve(Path path, boolean isLast) throws IOException {
        Path parent = path.getParent();
        if (parent == null) {
            return path;
        }
        Path directory = resolve(parent, false);
        if (directory == null) {
            return null;
        }
        register(directory, isLast).names.add(path.getFileName());
        Path entry = directory.resolve(path.getFileName()).normalize();
        if (!Files.isSymbolicLink(entry)) {
            return Files.exists(entry) ? entry : null;
        }
        try {
            return linksLeft-- > 0 ? resolve(directory.resolve(Files.readSymbolicLink(entry)), isLast) : null;
        } catch (NoSuchFileException | NotLinkException _) {
            return null;
        }
    }

    /** Writes are asked for only where a file of interest lies, so busy directories on the way stay silent. */
    private Interest register(Path directory, boolean contents) throws IOException {
        Interest known = interests.get(directory);
        if (known != null && (known.contents || !contents)) {
            return known;
        }
        Interest interest = interests.computeIfAbsent(directory, _ -> new Interest());
        interest.contents = contents;
        try {
            WatchKey key = contents
                    ? directory.register(service, ENTRY_CREATE, ENTRY_DELETE, ENTRY_MODIFY)
                    : directory.register(service, ENTRY_CREATE, ENTRY_DELETE);
            keys.put(key, interest);
        } catch (NoSuchFileException | NotDirectoryException | AccessDeniedException _) {
            // One may pass through a directory that one may not list.
        }
        return interest;
    }
}
