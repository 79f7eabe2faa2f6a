package jorgex.pi.agent;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What a directory holds, on any file system. */
public final class DirectoryListing {
    private DirectoryListing() {}

    /** In no order; none if it cannot be listed. */
    public static List<String> namesIn(Path directory) {
        // Many are absent, and asking is quicker than an exception.
        if (!Files.isDirectory(directory)) {
            return List.of();
        }
        try (DirectoryStream<Path> children = Files.newDirectoryStream(directory)) {
            List<String> names = new ArrayList<>();
            children.forEach(child -> names.add(String.valueOf(child.getFileName())));
            return List.copyOf(names);
        } catch (IOException | DirectoryIteratorException _) {
            return List.of();
        }
    }
}
