package jorgex.pi.change;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Problem;
import jorgex.pi.json.Dialect;
import org.jspecify.annotations.Nullable;

/** Where one history entry is kept: {@code 12.json}, or {@code 12.journal.json} until all of it is on disk. */
record HistoryFile(PiHome home, int id, boolean isJournal) {
    private static final Pattern NAME = Pattern.compile("([1-9]\\d{0,8})(\\.journal)?\\.json");

    /** An entry can hold several whole files, escaped. */
    private static final int MAX_BYTES = 32 * FileState.MAX_BYTES;

    /** Newest first. */
    static List<HistoryFile> list(PiHome home) {
        List<HistoryFile> files = new ArrayList<>();
        try (DirectoryStream<Path> paths = Files.newDirectoryStream(home.history())) {
            for (Path path : paths) {
                Matcher name = NAME.matcher(path.getFileName().toString());
                if (name.matches()) {
                    files.add(new HistoryFile(home, Integer.parseInt(name.group(1)), name.group(2) != null));
                }
            }
        } catch (NoSuchFileException _) {
            return List.of();
        } catch (IOException failure) {
            String message = home.history() + " cannot be read: " + FileState.reasonFor(failure) + ".";
            throw new Problem("READ_FAILED", message, "Check that it is a directory of yours.").refusal();
        }
        files.sort((one, other) -> Integer.compare(other.id, one.id));
        return List.copyOf(files);
    }

    Path path() {
        return home.history().resolve(id + (isJournal ? ".journal.json" : ".json"));
    }

    HistoryFile retired() {
        return new HistoryFile(home, id, false);
    }

    /** Null if the file is damaged or gone. */
    @Nullable
    HistoryEntry read() {
        FileState state = FileState.read(path(), MAX_BYTES);
        return state.isAbsent() && isJournal
                ? retired().read()
                : HistoryFormat.read(id, JsonFile.parse(state, Dialect.STRICT).value(), home);
    }

    /** Why {@link #read} gives nothing. */
    Problem damage() {
        FileState state = FileState.read(path(), MAX_BYTES);
        if (state.denial() instanceof Flaw flaw) {
            return flaw.inConfig();
        }
        String loss = isJournal
                ? "What that interrupted change did then stays as it is."
                : "That change then cannot be undone.";
        return HistoryFormat.isLater(JsonFile.parse(state, Dialect.STRICT).value())
                ? new Problem(
                        "INVALID_HISTORY",
                        path() + " was written by a later version.",
                        "Use that version, or move the file out of that directory. " + loss)
                : new Problem("INVALID_HISTORY", path() + " is damaged.", "Move it out of that directory. " + loss);
    }
}
