package jorgex.pi.agent;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import jorgex.pi.json.Dialect;
import org.jspecify.annotations.Nullable;

/**
 * One look at a Pi home. Each file is read when it is first asked for and never again, so that all who share a
 * snapshot see the same thing, and {@link #filesRead} is exactly what their conclusions rest on.
 */
public final class Snapshot {
    private static final int TORN_READ_RETRIES = 40;
    private static final long RETRY_PAUSE = TimeUnit.MILLISECONDS.toNanos(5);

    private final PiHome home;
    private final Map<Path, FileState> files = new LinkedHashMap<>();
    private final Function<Path, FileState> reader;
    private @Nullable JsonFile settings;

    /** The assumed files are taken as given instead of being read. */
    public Snapshot(PiHome home, List<FileState> assumed) {
        this(home, assumed, FileState::read);
    }

    public Snapshot(PiHome home, List<FileState> assumed, Function<Path, FileState> reader) {
        this.home = home;
        this.reader = reader;
        for (FileState file : assumed) {
            files.put(file.path(), file);
        }
    }

    public PiHome home() {
        return home;
    }

    public synchronized FileState file(Path path) {
        return path.equals(home.settings()) ? settings().state() : files.computeIfAbsent(path, reader);
    }

    public JsonFile json(Path path, Dialect dialect) {
        return JsonFile.parse(file(path), dialect);
    }

    public synchronized JsonFile settings() {
        if (settings == null) {
            FileState assumed = files.get(home.settings());
            settings = assumed == null ? readSettings() : JsonFile.parseSettings(assumed, Dialect.STRICT);
            files.put(home.settings(), settings.state());
        }
        return settings;
    }

    public JsonFile models() {
        return json(home.models(), Dialect.MODELS);
    }

    public JsonFile policy() {
        return json(home.policy(), Dialect.POLICY);
    }

    /** The JSON files in a directory, by name. Like Pi, this finds none in a directory that cannot be listed. */
    public List<JsonFile> jsonFilesIn(Path directory, Dialect dialect) {
        return DirectoryListing.namesIn(directory).stream()
                .filter(name -> name.endsWith(".json"))
                .sorted()
                .map(name -> json(directory.resolve(name), dialect))
                .toList();
    }

    public synchronized List<FileState> filesRead() {
        return List.copyOf(files.values());
    }

    /** Pi rewrites its settings in place, and looking takes no lock, so an empty or broken read may be a passing one. */
    private JsonFile readSettings() {
        Path path = home.settings();
        FileState state = reader.apply(path);
        for (int retry = 0; ; retry++) {
            JsonFile file = JsonFile.parseSettings(state, Dialect.STRICT);
            boolean suspect = state.isPresent() && (state.size() == 0 || file.flaw() != null);
            if (!suspect || retry == TORN_READ_RETRIES) {
                return file;
            }
            boolean beingWritten = Files.exists(PiHome.lockOf(path));
            if (beingWritten) {
                LockSupport.parkNanos(RETRY_PAUSE);
            }
            state = reader.apply(path);
            if (!beingWritten && state.sameAs(file.state())) {
                return file;
            }
        }
    }
}
