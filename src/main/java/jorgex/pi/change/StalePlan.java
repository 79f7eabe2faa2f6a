package jorgex.pi.change;

import java.nio.file.Path;

/** A reviewed plan was not applied, because a file that it rests on changed in the meantime. */
public final class StalePlan extends RuntimeException {
    private final Path file;

    StalePlan(Path file) {
        super(file + " changed after the plan was made.");
        this.file = file;
    }

    public Path file() {
        return file;
    }
}
