package jorgex.pi.change;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import jorgex.pi.agent.FileMode;

/** A change that leaves every file's content alone. It is one system call, so a plan holds at most one, by itself. */
public sealed interface Chore {
    Path path();

    Chore inverse();

    /** Whether things are as this chore expects to find them. */
    boolean isDue();

    /** Gives a file, or a lock, another name in the same directory. */
    record Rename(Path path, String newName) implements Chore {
        private static final String ASIDE = ".set-aside";

        /** To a name that nothing reads, and that nothing has yet. */
        public static Rename aside(Path path) {
            return IntStream.iterate(1, number -> number + 1)
                    .mapToObj(
                            number -> new Rename(path, path.getFileName() + ASIDE + (number == 1 ? "" : "-" + number)))
                    .filter(rename -> !Files.exists(rename.destination(), LinkOption.NOFOLLOW_LINKS))
                    .findFirst()
                    .orElseThrow();
        }

        /** Setting aside and its inverse are the only renames that a history entry may ask for. */
        boolean isAsideOrBack() {
            String name = String.valueOf(path.getFileName());
            String suffix = Pattern.quote(ASIDE) + "(?:-\\d+)?$";
            return !name.equals(newName)
                    && (newName.replaceFirst(suffix, "").equals(name)
                            || name.replaceFirst(suffix, "").equals(newName));
        }

        Path destination() {
            return path.resolveSibling(newName);
        }

        @Override
        public Chore inverse() {
            return new Rename(destination(), String.valueOf(path.getFileName()));
        }

        @Override
        public boolean isDue() {
            return Files.exists(path, LinkOption.NOFOLLOW_LINKS)
                    && Files.notExists(destination(), LinkOption.NOFOLLOW_LINKS);
        }
    }

    /** Changes who may read a file. The modes read like {@code rw-r--r--}. */
    record Mode(Path path, String before, String after) implements Chore {
        @Override
        public Chore inverse() {
            return new Mode(path, after, before);
        }

        @Override
        public boolean isDue() {
            return before.equals(FileMode.of(path));
        }
    }
}
