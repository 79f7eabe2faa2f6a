package jorgex.pi.agent;

import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Where the user's Engram program is. It is looked for and never run.
 *
 * @param named whether {@value #VARIABLE} decided, in which case PATH is not searched
 */
public record Engram(State state, @Nullable Path path, boolean named) {
    public static final String VARIABLE = "ENGRAM_BIN";

    public enum State {
        READY,
        MISSING,
        INVALID
    }

    public static Engram find(Environment environment) {
        String variable = environment.get(VARIABLE);
        if (variable.isEmpty()) {
            return onPath(environment);
        }
        Path path = environment.path(variable);
        if (!path.isAbsolute()) {
            return new Engram(State.INVALID, null, true);
        }
        if (environment.isWindows() && !variable.toLowerCase(Locale.ROOT).endsWith(".exe")) {
            return new Engram(State.INVALID, path, true);
        }
        return new Engram(Programs.isAt(path) ? State.READY : State.MISSING, path, true);
    }

    /** Why the variable's value cannot be used, when the state is invalid. */
    public String reason() {
        return VARIABLE + (path == null ? " is not an absolute path." : " does not name an .exe file.");
    }

    private static Engram onPath(Environment environment) {
        for (String entry : environment.get("PATH").split(environment.isWindows() ? ";" : ":", -1)) {
            Path candidate = environment.path(entry).resolve(environment.isWindows() ? "engram.exe" : "engram");
            if (candidate.isAbsolute() && Programs.isAt(candidate)) {
                return new Engram(State.READY, candidate, false);
            }
        }
        return new Engram(State.MISSING, null, false);
    }
}
