package jorgex.pi.agent.loading;

import java.nio.file.Path;

/**
 * A file that the settings or a directory offer Pi as a theme or a skill, before it is read.
 *
 * @param reach {@link Reach#FOUND} unless something already keeps Pi from it
 */
public record Candidate(Path file, Origin origin, String source, Reach reach) {
    Candidate(Path file, Origin origin, String source, boolean enabled) {
        this(file, origin, source, enabled ? Reach.FOUND : Reach.SWITCHED_OFF);
    }

    Candidate with(Reach other) {
        return new Candidate(file, origin, source, other);
    }
}
