package jorgex.pi.agent;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** Whether a program is there. None is run. */
public final class Programs {
    private Programs() {}

    /** For a command from a file, which must be a full path. */
    public static boolean isAt(String command, Environment environment) {
        try {
            Path path = environment.path(command);
            return path.isAbsolute() && command.chars().noneMatch(Character::isISOControl) && isAt(path);
        } catch (InvalidPathException _) {
            return false;
        }
    }

    public static boolean isAt(Path path) {
        return Files.isRegularFile(path) && Files.isExecutable(path);
    }
}
