package jorgex.pi.change;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Problem;
import jorgex.pi.json.JsonDocument;
import org.jspecify.annotations.Nullable;

/** The plans that were applied to one agent directory, newest first. Entries never change, and are read on demand. */
public final class History {
    /** How many entries are kept. */
    public static final int LIMIT = 100;

    private final PiHome home;
    private final List<HistoryFile> files;

    History(PiHome home, List<HistoryFile> files) {
        this.home = home;
        this.files = files;
    }

    /** The id of the latest entry, or 0. */
    public int latestId() {
        return files.isEmpty() ? 0 : files.getFirst().id();
    }

    /** Null if there is no such entry; a damaged one is refused. */
    public @Nullable HistoryEntry entry(int id) {
        for (HistoryFile file : files) {
            if (file.id() == id) {
                HistoryEntry entry = file.read();
                if (entry == null) {
                    throw file.damage().refusal();
                }
                return entry;
            }
        }
        return null;
    }

    /** Those that can be read. */
    public Stream<HistoryEntry> entries() {
        return files.stream().map(HistoryFile::read).filter(Objects::nonNull);
    }

    /** One problem for each entry that cannot be read. */
    public List<Problem> damage() {
        return files.stream()
                .filter(file -> file.read() == null)
                .map(HistoryFile::damage)
                .toList();
    }

    /** The white space that an object held before we last gave it a first member. */
    public @Nullable String vacancyOf(Path file, List<String> object) {
        return editsOf(file)
                .flatMap(edited -> edited.edits().stream())
                .filter(edit -> edit.vacancy() != null
                        && JsonDocument.parentOf(edit.path()).equals(object))
                .findFirst()
                .map(Edit::vacancy)
                .orElse(null);
    }

    /** Whether a plan once found the file with exactly this text. */
    public boolean hasSeen(Path file, String text) {
        return editsOf(file).anyMatch(edited -> edited.startedFrom(text));
    }

    private Stream<Recorded.Edited> editsOf(Path file) {
        return entries().map(entry -> entry.edited(file, home)).filter(Objects::nonNull);
    }
}
