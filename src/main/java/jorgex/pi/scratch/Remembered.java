package jorgex.pi.scratch;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the console keeps from one start to the next.
 *
 * @param palette empty until the user has chosen one
 * @param agentDirectories most recent first, like the projects
 */
public record Remembered(
        @Nullable Placement window,
        String page,
        String palette,
        List<Path> agentDirectories,
        List<Path> projects,
        @Nullable Path piLocation) {
    public static final Remembered NOTHING = new Remembered(null, "", "", List.of(), List.of(), null);

    /** The bounds are those that a maximised window goes back to. */
    public record Placement(int x, int y, int width, int height, boolean maximized) {}
}
