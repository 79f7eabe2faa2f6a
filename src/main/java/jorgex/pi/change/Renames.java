package jorgex.pi.change;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.Stream;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Problem;
import jorgex.pi.agent.Refusal;

/** Renames and deletions that remember which directories they have left to flush. */
final class Renames {
    interface Step {
        void run() throws IOException;
    }

    private final PiHome home;
    private final Disk disk;
    private final Set<Path> emptied = new LinkedHashSet<>();
    private final Set<Path> unflushed = new LinkedHashSet<>();

    Renames(PiHome home, Disk disk) {
        this.home = home;
        this.disk = disk;
    }

    static void attempt(String code, Path path, Step step) {
        try {
            step.run();
        } catch (IOException failure) {
            throw refusal(code, path, failure);
        }
    }

    static Refusal refusal(String code, Path path, IOException failure) {
        String message = path + " cannot be changed: " + FileState.reasonFor(failure) + ".";
        String remedy =
                "Check that the disk has room, that you may write there, and that the file is not a mount point.";
        return new Problem(code, message, remedy).refusal();
    }

    static void write(Path path, Step step) {
        attempt("WRITE_FAILED", path, step);
    }

    void moveIntoPlace(Path temporary, Path target) throws IOException {
        makeDirectory(target.resolveSibling(""));
        Path destination = Staging.destinationOf(target);
        disk.rename(temporary, destination);
        touched(destination);
    }

    void perform(Chore chore) throws IOException {
        switch (chore) {
            case Chore.Rename rename -> disk.rename(rename.path(), rename.destination());
            case Chore.Mode mode -> disk.setMode(mode.path(), mode.after());
        }
        touched(chore.path());
    }

    void delete(Path path) throws IOException {
        disk.delete(path);
        touched(path);
        if (path.startsWith(home.piPackage())) {
            emptied.add(path.resolveSibling(""));
        }
    }

    /** Takes away the directories of our package that deletions have emptied. */
    void pruneEmptied() throws IOException {
        Path top = home.piPackage().resolveSibling("");
        for (Path start : emptied) {
            for (Path path = start;
                    path.startsWith(top) && Files.isDirectory(path, NOFOLLOW_LINKS) && isEmpty(path);
                    path = path.resolveSibling("")) {
                disk.delete(path);
            }
        }
    }

    /** What lies below the records, history and backups, is private. */
    void makeDirectory(Path directory) throws IOException {
        if (Files.isDirectory(directory)) {
            return;
        }
        Path parent = directory.resolveSibling("");
        makeDirectory(parent);
        try {
            disk.createDirectory(
                    directory, parent.startsWith(home.records()) ? Disk.Access.PRIVATE : Disk.Access.USUAL);
        } catch (FileAlreadyExistsException rival) {
            if (!Files.isDirectory(directory)) {
                throw rival;
            }
        }
        touched(directory);
    }

    void touched(Path path) {
        unflushed.add(path.resolveSibling(""));
    }

    void flush() throws IOException {
        for (Path directory : unflushed) {
            disk.flush(directory);
        }
        unflushed.clear();
    }

    private static boolean isEmpty(Path directory) throws IOException {
        try (Stream<Path> entries = Files.list(directory)) {
            return entries.findAny().isEmpty();
        }
    }
}
