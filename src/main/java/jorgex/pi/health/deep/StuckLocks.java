package jorgex.pi.health.deep;

import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import jorgex.pi.agent.Lock;
import jorgex.pi.agent.PiHome;

/** Locks that make Pi wait, or go on without the file. Looking at one does not take it. */
final class StuckLocks {
    /** As long as Pi waits for its settings. A lock that is gone by then was only a save in passing. */
    private static final int GLANCES = 10;

    private static final Duration BETWEEN_GLANCES = Duration.ofMillis(20);

    /** A file that Pi locks, and what Pi does while another holds the lock. */
    private record Locked(Path file, String consequence) {}

    private StuckLocks() {}

    static Stream<Finding> examine(Patient patient) {
        PiHome home = patient.home();
        Stream<Locked> settings = patient.setup().scopesInEffect().stream()
                .map(
                        scope -> new Locked(
                                scope.settings().path(),
                                scope.isProject()
                                        ? "Pi starts without the project's settings"
                                        : "Pi starts without your settings and packages, so nothing enforces a permission policy"));
        Stream<Locked> others = Stream.of(
                new Locked(
                        home.directory().resolve("auth.json"), "Pi stalls at start, and may then find no credentials"),
                new Locked(
                        home.directory().resolve("models-store.json"), "Pi stalls while it reads its list of models"),
                new Locked(home.trust(), "Pi stops at start in a project that needs trust"));
        Stream<Finding> ofPi = Stream.concat(settings, others)
                .flatMap(
                        locked -> home.locksOn(locked.file()).stream().flatMap(lock -> examine(lock, locked, patient)));
        // Pi never locks models.json, but sync does.
        Locked models = new Locked(home.models(), "sync and cleanup refuse to run");
        return Stream.concat(ofPi, examine(PiHome.lockOf(home.models()), models, patient));
    }

    private static Stream<Finding> examine(Path path, Locked locked, Patient patient) {
        // This has the console watch the lock.
        patient.snapshot().file(path);
        Lock lock = Lock.at(path);
        if (lock == null) {
            return Stream.empty();
        }
        long age = Math.max(0, Duration.between(lock.touched(), patient.now()).toSeconds());
        long lifetime = Lock.lifetimeOn(locked.file()).toSeconds();
        String name = patient.nameOf(path);
        if (lock.isDead(patient.now())) {
            return Stream.of(dead(lock, locked, patient));
        }
        if (age > lifetime) {
            String message =
                    name + " was left behind " + inWords(age) + " ago. The next program that wants it takes it over.";
            return Stream.of(
                    Finding.of(Severity.INFO, "lock-left", "A lock was left behind", message, "Nothing needs doing.")
                            .at(path));
        }
        if (!isKept(lock)) {
            return Stream.empty();
        }
        String message = name + " has been held for " + inWords(age) + ". Meanwhile " + locked.consequence() + ".";
        String remedy = "Wait " + inWords(lifetime + 1 - age)
                + " before you start Pi. If it is still held, close the program that holds it.";
        return Stream.of(Finding.of(Severity.WARNING, "lock-held", "A lock is held", message, remedy)
                .at(path));
    }

    private static Finding dead(Lock lock, Locked locked, Patient patient) {
        String why =
                lock.isEmptyDirectory() ? " is dated in the future" : " is not an empty directory, as a lock must be";
        String message = patient.nameOf(lock.path()) + why + ", so it is never cleared. While it stays, "
                + locked.consequence() + ".";
        Severity severity = locked.file().equals(patient.home().models()) ? Severity.WARNING : Severity.ERROR;
        return Finding.of(severity, "lock-dead", "A lock that is never cleared", message, "Move it out of the way.")
                .at(lock.path())
                .repairedBy(Repairs.settingAside(
                        "Set the lock aside",
                        lock.path(),
                        "Nothing is deleted. You can delete it yourself once Pi works."));
    }

    private static boolean isKept(Lock lock) {
        for (int glance = 0; glance < GLANCES; glance++) {
            LockSupport.parkNanos(BETWEEN_GLANCES.toNanos());
            if (Lock.at(lock.path()) == null) {
                return false;
            }
        }
        return true;
    }

    private static String inWords(long seconds) {
        if (seconds < 120) {
            return seconds == 1 ? "1 second" : seconds + " seconds";
        }
        long minutes = seconds / 60;
        return minutes < 120
                ? minutes + " minutes"
                : minutes < 48 * 60 ? minutes / 60 + " hours" : minutes / (24 * 60) + " days";
    }
}
