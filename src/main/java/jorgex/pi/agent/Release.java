package jorgex.pi.agent;

import java.util.List;

/** The releases of Pi whose ways we know, oldest first. */
public enum Release {
    V0_84_2("0.84.2"),
    V0_85_1("0.85.1"),
    V1_11_0("1.11.0");

    private final String version;

    Release(String version) {
        this.version = version;
    }

    /** The newest that is not after a version such as {@code 1.12.0-rc.1}; the oldest if all are. */
    public static Release nearest(String version) {
        Release nearest = V0_84_2;
        for (Release release : values()) {
            if (Versions.compare(release.version, version) <= 0) {
                nearest = release;
            }
        }
        return nearest;
    }

    /** The names that need no file of the user's. */
    public List<String> builtInThemes() {
        return this == V1_11_0 ? List.of("dark", "light", "system") : List.of("dark", "light");
    }

    public String version() {
        return version;
    }
}
