package jorgex.pi.activity.work;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import jorgex.pi.agent.FileState;
import org.jspecify.annotations.Nullable;

/** What the readers of plans share. */
final class Documents {
    private Documents() {}

    /** With plain spaces, and without a byte order mark or what lies in code fences. Null if it cannot be read. */
    static @Nullable List<String> linesOf(FileState file) {
        String text = file.text();
        if (text == null) {
            return null;
        }
        List<String> lines = new ArrayList<>();
        boolean isFenced = false;
        for (String line :
                text.replace("\uFEFF", "").replace('\u00A0', ' ').lines().toList()) {
            isFenced ^= line.strip().startsWith("```");
            lines.add(isFenced ? "" : line);
        }
        return lines;
    }

    static String whyUnreadable(FileState file) {
        return file.path().getFileName()
                + (file.kind() == FileState.Kind.TOO_LARGE ? " is over the limit of 1 MiB." : " cannot be read.");
    }

    /** Whether a name from a plan leads to a file with something in it. */
    static boolean isEvidence(Path project, String name) {
        try {
            return Files.isRegularFile(project.resolve(name)) && Files.size(project.resolve(name)) > 0;
        } catch (IOException | InvalidPathException _) {
            return false;
        }
    }
}
