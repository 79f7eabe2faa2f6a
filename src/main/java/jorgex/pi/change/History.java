package jorgex.pi.change;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Problem;
import jorgex.pi.json.JsonDocument;
import org.jspecify.annotations.Nullable;

/** The plans that were applied to one agent directory, newest first. Entries never change, and each is read once, on demand. */
public final class History {
    /** How many entries are kept. */
    public static final int LIMIT = 100;

    /** An entry that cannot be read. */
    public record Damage(int id, Path path, Problem problem) {}

    private final PiHome home;
    private final List<HistoryFile> files;
    private final Map<Integer, @Nullable HistoryEntry> parsed = new HashMap<>();

    private final @Nullable HistoryFile interrupted;

    History(Recovery recovery) {
        home = recovery.home();
        files = recovery.history();
        interrupted = recovery.completed() ? null : recovery.journal();
    }

    /** Refuses a damaged journal. */
    public static History in(PiHome home) {
        return new History(Recovery.neededIn(home));
    }

    /** The journal of a run that was cut off, which is not among the entries. */
    public Optional<Path> interruption() {
        return Optional.ofNullable(interrupted).map(HistoryFile::path);
    }

    /** The id of the latest entry, or 0. */
    public int latestId() {
        return files.isEmpty() ? 0 : files.getFirst().id();
    }

    /** Null if there is no such entry; a damaged one is refused. */
    public @Nullable HistoryEntry entry(int id) {
        for (HistoryFile file : files) {
            if (file.id() == id) {
                HistoryEntry entry = read(file);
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
        return files.stream().map(this::read).filter(Objects::nonNull);
    }

    /** The id of each entry that stands undone, with that of its undo. An undo that was itself undone does not count. */
    public Map<Integer, Integer> undoneBy() {
        Map<Integer, Integer> undos = new HashMap<>();
        for (HistoryEntry entry : entries().toList()) {
            if (entry.undoes() > 0 && !undos.containsKey(entry.id())) {
                undos.putIfAbsent(entry.undoes(), entry.id());
            }
        }
        return undos;
    }

    public List<Damage> damage() {
        return files.stream()
                .filter(file -> read(file) == null)
                .map(file -> new Damage(file.id(), file.path(), file.damage()))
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

    private @Nullable HistoryEntry read(HistoryFile file) {
        if (!parsed.containsKey(file.id())) {
            parsed.put(file.id(), file.read());
        }
        return parsed.get(file.id());
    }

    private Stream<Recorded.Edited> editsOf(Path file) {
        return entries().map(entry -> entry.edited(file, home)).filter(Objects::nonNull);
    }
}
