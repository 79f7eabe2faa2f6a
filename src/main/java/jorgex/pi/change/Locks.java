package jorgex.pi.change;

import java.io.IOException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.Lock;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Problem;
import org.jspecify.annotations.Nullable;

/**
 * The two lock directories that Pi and the Node runner respect. A Pi that waits 180 ms for the first starts without
 * its packages, so they are held only for renames, and never while waiting.
 */
final class Locks implements AutoCloseable {
    private static final long PATIENCE = TimeUnit.SECONDS.toNanos(1);
    private static final long PAUSE = TimeUnit.MILLISECONDS.toNanos(2);

    private final Disk disk;
    private final Clock clock;
    private final List<Path> held = new ArrayList<>();

    private Locks(Disk disk, Clock clock) {
        this.disk = disk;
        this.clock = clock;
    }

    static Locks take(PiHome home, Plan plan, Disk disk, Clock clock) {
        Locks locks = new Locks(disk, clock);
        Map<Path, Duration> wanted = wantedFor(plan, home, clock);
        long start = System.nanoTime();
        for (Path busy = locks.takeAll(wanted); busy != null; busy = locks.takeAll(wanted)) {
            if (System.nanoTime() - start > PATIENCE) {
                throw new Problem(
                                "CONFIG_LOCKED",
                                "Another program holds the lock " + busy + ".",
                                "Try again in ten seconds. If it stays, see: " + home.ourCommandHere("check"))
                        .refusal();
            }
            LockSupport.parkNanos(PAUSE);
        }
        return locks;
    }

    /** The two, and those of any other file that the plan rewrites and Pi locks, each with its lifetime. */
    private static Map<Path, Duration> wantedFor(Plan plan, PiHome home, Clock clock) {
        Map<Path, Duration> wanted = new LinkedHashMap<>();
        for (Path file : List.of(home.settings(), home.models())) {
            wanted.put(PiHome.lockOf(file), Lock.lifetimeOn(file));
        }
        for (FileChange change : plan.changes()) {
            if (!change.splices().isEmpty()) {
                home.locksOn(change.path()).forEach(lock -> wanted.put(lock, Lock.lifetimeOn(change.path())));
            }
        }
        // A dead lock keeps everyone else out as well as a live one, and must not keep out its own repair.
        if (plan.chore() instanceof Chore.Rename rename) {
            wanted.keySet()
                    .removeIf(lock -> lock.equals(rename.destination())
                            || (Lock.at(lock) instanceof Lock found && found.isDead(clock.instant())));
        }
        return wanted;
    }

    /** Takes all or none, and returns the one that was busy. */
    private @Nullable Path takeAll(Map<Path, Duration> wanted) {
        for (Map.Entry<Path, Duration> each : wanted.entrySet()) {
            Path lock = each.getKey();
            try {
                if (!tryTake(lock) && !(clearIfStale(lock, each.getValue()) && tryTake(lock))) {
                    close();
                    return lock;
                }
            } catch (IOException failure) {
                close();
                String message = "The lock " + lock + " cannot be made: " + FileState.reasonFor(failure) + ".";
                throw new Problem("LOCK_FAILED", message, "Check that you may write in that directory.").refusal();
            }
        }
        return null;
    }

    private boolean tryTake(Path lock) throws IOException {
        try {
            disk.createDirectory(lock, Disk.Access.USUAL);
            return held.add(lock);
        } catch (FileAlreadyExistsException _) {
            return false;
        }
    }

    /** As in Pi, only an empty directory is ever taken over. */
    private boolean clearIfStale(Path lock, Duration lifetime) throws IOException {
        try {
            BasicFileAttributes found =
                    Files.readAttributes(lock, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
            boolean stale = found.isDirectory()
                    && clock.millis() - found.lastModifiedTime().toMillis() > lifetime.toMillis();
            if (stale) {
                disk.delete(lock);
            }
            return stale;
        } catch (NoSuchFileException | DirectoryNotEmptyException _) {
            return false;
        }
    }

    @Override
    public void close() {
        Problem problem = null;
        while (!held.isEmpty()) {
            Path lock = held.removeLast();
            try {
                disk.delete(lock);
            } catch (IOException failure) {
                String message = "The lock " + lock + " cannot be removed: " + FileState.reasonFor(failure) + ".";
                problem = new Problem("UNLOCK_FAILED", message, "Delete it, or Pi may start without its settings.");
            }
        }
        if (problem != null) {
            throw problem.refusal();
        }
    }
}
