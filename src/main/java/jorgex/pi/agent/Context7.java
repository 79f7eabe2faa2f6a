package jorgex.pi.agent;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Whether the JorgeX package may register its Context7 server. This is read from files; no server is asked. */
public final class Context7 {
    public enum State {
        /** The official Engram packages, whose adapter serves MCP, are not set up. */
        MISSING,
        CONFLICT,
        INVALID
    }

    /** What stands in the way, with the contract's names for where and why. */
    public record Obstacle(State state, String source, String code, Flaw flaw) {
        /** A settings file that cannot be read is a fault of its own, which Context7 merely runs into. */
        public boolean isBrokenSettings() {
            return state == State.INVALID && source.endsWith("-settings");
        }
    }

    private Context7() {}

    /** The first obstacle, or null if Context7 is available. */
    public static @Nullable Obstacle obstacleIn(Snapshot snapshot) {
        PiIdentity identity = PiIdentity.in(snapshot);
        if (identity.obstacle() != null) {
            return identity.obstacle();
        }
        Path projectConfig = snapshot.home().project().resolve(identity.configDirectory());
        OfficialPackages official = new OfficialPackages(snapshot, projectConfig);
        Obstacle obstacle = official.fault();
        if (obstacle == null) {
            obstacle = McpFiles.obstacleIn(snapshot, projectConfig);
        }
        return obstacle == null ? official.absence() : obstacle;
    }
}
