package jorgex.pi.activity.work;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.json.Dialect;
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
        return why(Objects.requireNonNullElseGet(
                JsonFile.parse(file, Dialect.STRICT).flaw(),
                () -> new Flaw(
                        Flaw.Kind.UNREADABLE, file.path(), null, "is not there", "Look for a link to nothing.")));
    }

    static String why(Flaw flaw) {
        return flaw.path().getFileName() + " " + flaw.predicate() + ". " + flaw.remedy();
    }

    /** Between words where it can be, since half a key would not be masked. */
    static String shortened(String text, int longest) {
        int space = text.lastIndexOf(' ', longest);
        return text.length() > longest ? text.substring(0, space > 0 ? space : longest) + "…" : text;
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
