package jorgex.pi.realpi;

import java.nio.file.Files;
import java.nio.file.Path;

/** Where the programs under test are. A missing one fails the test: a skipped suite would look like a pass. */
final class Installed {
    private Installed() {}

    static Path realPi() {
        return directory("realPi.dir", "the directory that scripts/real-pi prints");
    }

    static Path node() {
        return realPi().resolve("node/bin/node");
    }

    static Path companions() {
        return realPi().resolve("companions");
    }

    static Path launcher() {
        return directory("jorgex.dist", "the built target/dist").resolve("bin/jorgex-pi");
    }

    private static Path directory(String property, String meaning) {
        String value = System.getProperty(property, "");
        if (value.isEmpty() || !Files.isDirectory(Path.of(value))) {
            throw new IllegalStateException("Set -D%s to %s; it is \"%s\".".formatted(property, meaning, value));
        }
        return Path.of(value).toAbsolutePath();
    }
}
