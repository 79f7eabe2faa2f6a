package jorgex.pi.agent.loading;

import java.nio.file.Path;
import java.util.stream.Stream;

/** The kinds of resource that we look for. */
public enum Resource {
    THEMES("themes"),
    SKILLS("skills");

    /** Its name in settings and manifests, and that of its directory. */
    final String key;

    Resource(String key) {
        this.key = key;
    }

    /** The file itself, or those of this kind below a directory. */
    Stream<Path> at(Path path, Walk walk) {
        return (this == THEMES ? walk.deep(path) : walk.skills(path, depth -> depth == 1)).stream();
    }
}
