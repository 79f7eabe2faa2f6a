package jorgex.pi.host;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import jorgex.pi.agent.Release;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.agent.loading.Setup;
import org.jspecify.annotations.Nullable;

/**
 * An installed Pi.
 *
 * @param directory the package, which holds its {@code package.json}
 * @param place where the search came upon it
 */
public record PiInstall(String version, Path directory, Place place) {
    /** The release whose rules apply: the nearest to the installed Pi, or else the newest. */
    public static Release releaseOf(@Nullable PiInstall pi) {
        return pi == null ? Release.V1_11_0 : Release.nearest(pi.version());
    }

    /** A home as this Pi would take it up. One that npm installed globally lies in npm's global directory. */
    public static Setup setupOf(Snapshot snapshot, @Nullable PiInstall pi) {
        boolean isGlobal = pi != null && pi.directory.endsWith("lib/node_modules/@earendil-works/pi-coding-agent");
        return new Setup(
                snapshot,
                releaseOf(pi),
                pi != null && isGlobal ? pi.directory.resolve("../..").normalize() : null);
    }

    /** The dark and the light theme: in the npm package, in a checkout or beside a single binary. */
    public List<Path> themeFiles() {
        return Stream.of("dist/modes/interactive/theme", "src/modes/interactive/theme", "theme")
                .map(directory::resolve)
                .filter(Files::isDirectory)
                .limit(1)
                .flatMap(themes -> Stream.of(themes.resolve("dark.json"), themes.resolve("light.json")))
                .toList();
    }
}
