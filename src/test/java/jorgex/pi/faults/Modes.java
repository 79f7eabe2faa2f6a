package jorgex.pi.faults;

import static java.nio.file.attribute.PosixFilePermission.OWNER_WRITE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Rights that are taken away until this is closed. */
public record Modes(Map<Path, Set<PosixFilePermission>> before) implements AutoCloseable {
    public static Modes closing(Path path) throws IOException {
        Modes modes = new Modes(Map.of(path, Files.getPosixFilePermissions(path)));
        Files.setPosixFilePermissions(path, Set.of());
        return modes;
    }

    public static Modes readOnly(Path root) throws IOException {
        Modes modes = new Modes(new HashMap<>());
        try (Stream<Path> tree = Files.walk(root)) {
            for (Path path : tree.toList()) {
                Set<PosixFilePermission> mode = Files.getPosixFilePermissions(path);
                modes.before.put(path, new HashSet<>(mode));
                mode.remove(OWNER_WRITE);
                Files.setPosixFilePermissions(path, mode);
            }
        }
        return modes;
    }

    @Override
    public void close() throws IOException {
        for (Map.Entry<Path, Set<PosixFilePermission>> each : before.entrySet()) {
            Files.setPosixFilePermissions(each.getKey(), each.getValue());
        }
    }
}
