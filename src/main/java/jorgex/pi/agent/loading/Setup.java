package jorgex.pi.agent.loading;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Release;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.agent.Tree;
import jorgex.pi.json.Dialect;
import jorgex.pi.json.JsonDocument;
import jorgex.pi.json.Position;
import jorgex.pi.json.Syntax;
import org.jspecify.annotations.Nullable;

/** One home and one project, as one release of Pi would take them up. It remembers what it has worked out. */
public final class Setup {
    private final Snapshot snapshot;
    private final Release release;
    private final @Nullable Path globalModules;
    private final Walk walk = new Walk();
    private final Scope user;
    private final Scope project;
    private @Nullable Trust trust;
    private @Nullable List<Listing> packages;

    /** The global modules are npm's directory, if it is known. */
    public Setup(Snapshot snapshot, Release release, @Nullable Path globalModules) {
        this.globalModules = globalModules;
        this.snapshot = snapshot;
        this.release = release;
        PiHome home = snapshot.home();
        Path directory = home.project().resolve(".pi");
        FileState own = snapshot.file(directory.resolve("settings.json"));
        // Where the agent directory is the project's .pi, its settings count once.
        JsonFile projects =
                JsonFile.parseSettings(own.path().equals(home.settings()) ? own.holding(null) : own, Dialect.STRICT);
        user = new Scope(false, home.directory(), asRead(snapshot.settings(), Dialect.STRICT), home.environment());
        project = new Scope(true, directory, asRead(projects, Dialect.STRICT), home.environment());
    }

    public Snapshot snapshot() {
        return snapshot;
    }

    public Release release() {
        return release;
    }

    public Scope user() {
        return user;
    }

    /** Trusted or not. */
    public Scope project() {
        return project;
    }

    public Trust trust() {
        if (trust == null) {
            trust = Trust.in(this);
        }
        return trust;
    }

    /** The one that wins comes first. */
    public List<Scope> scopesInEffect() {
        return trust().admitsProject() ? List.of(project, user) : List.of(user);
    }

    public boolean isInEffect(Scope scope) {
        return !scope.isProject() || trust().admitsProject();
    }

    /** The project's entries, and then the user's. */
    public List<Listing> packages() {
        if (packages == null) {
            packages = Listing.in(this, scopesInEffect());
        }
        return packages;
    }

    /** Whether any code but Pi's own may run, and so add what no file tells of. */
    public boolean loadsExtensions() {
        return packages().stream().anyMatch(Listing::runsCode)
                || scopesInEffect().stream()
                        .anyMatch(scope ->
                                !scope.settings().value().path("extensions").isEmpty()
                                        || walk.holdsCode(scope.directory().resolve("extensions")));
    }

    /** One of the files that Pi itself reads. */
    public JsonFile read(Path path, Dialect dialect) {
        return asRead(snapshot.json(path, dialect), dialect);
    }

    /** Those that were listed, for whoever watches: a snapshot knows only of files. */
    public List<Path> directories() {
        return walk.directories();
    }

    /** The directories that were searched so far, or hold a package or Pi itself, and that we may not look into. */
    public List<Flaw> closures() {
        Stream<Path> installed = Stream.concat(
                packages().stream().map(listing -> listing.source().root()),
                Stream.of(user.directory().resolve("install/releases")));
        return Stream.concat(directories().stream(), installed)
                .flatMap(directory -> Tree.closureAt(directory).stream())
                .distinct()
                .toList();
    }

    /** Why a directory was not searched, if one was not. */
    public @Nullable Flaw searchFlaw() {
        return walk.flaw();
    }

    @Nullable
    Path globalModules() {
        return globalModules;
    }

    Walk walk() {
        return walk;
    }

    /** Pi reads past bytes that are not UTF-8, and 0.84.2 trips on a byte order mark. */
    private JsonFile asRead(JsonFile written, Dialect dialect) {
        JsonFile file = written.decodedAsByPi(dialect);
        boolean trips = release == Release.V0_84_2
                && file.document() instanceof JsonDocument document
                && document.text().startsWith("\uFEFF");
        if (!trips) {
            return file;
        }
        String predicate = "starts with a byte order mark, which Pi " + release.version() + " cannot read";
        return new JsonFile(
                file.state(),
                null,
                new Flaw(
                        Flaw.Kind.MALFORMED,
                        file.path(),
                        new Position(1, 1),
                        predicate,
                        Syntax.BYTE_ORDER_MARK.remedy()));
    }
}
