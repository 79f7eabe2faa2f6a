package jorgex.pi.agent;

import java.nio.file.Path;
import java.util.List;
import jorgex.pi.agent.Context7.Obstacle;
import jorgex.pi.agent.Context7.State;
import jorgex.pi.json.Dialect;
import org.jspecify.annotations.Nullable;

/** The two packages that {@code engram setup pi} registers. Each belongs in the global settings, once. */
final class OfficialPackages {
    private static final String ENGRAM = "gentle-engram";
    private static final String ADAPTER = "pi-mcp-adapter";
    private static final String GLOBAL = "pi-global-settings";
    private static final String PROJECT = "pi-project-settings";

    private final PiHome home;
    private final JsonFile global;
    private final JsonFile project;

    OfficialPackages(Snapshot snapshot, Path projectConfig) {
        home = snapshot.home();
        JsonFile strict = snapshot.settings();
        global = strict.flaw() == null ? strict : JsonFile.parse(strict.state(), Dialect.LENIENT);
        FileState projectFile = snapshot.file(projectConfig.resolve("settings.json"));
        boolean isTheGlobalFile = projectFile.path().equals(global.path());
        project = JsonFile.parseSettings(isTheGlobalFile ? projectFile.holding(null) : projectFile, Dialect.LENIENT);
    }

    /** Settings that cannot be read, or an official package listed where it must not be. */
    @Nullable
    Obstacle fault() {
        Obstacle fault = unreadable(global, GLOBAL);
        if (fault == null) {
            fault = unreadable(project, PROJECT);
        }
        if (fault == null) {
            fault = listedInProject();
        }
        if (fault == null) {
            fault = listedTwice(ENGRAM);
        }
        return fault == null ? listedTwice(ADAPTER) : fault;
    }

    @Nullable
    Obstacle absence() {
        PackageEntry engram = first(ENGRAM, global);
        PackageEntry adapter = first(ADAPTER, global);
        if (engram != null
                && engram.isPinned()
                && adapter != null
                && (adapter.isPinned() || adapter.version() == null)) {
            return null;
        }
        String predicate = "does not list Engram's two packages, " + ENGRAM + " at an exact version and " + ADAPTER;
        Flaw flaw = new Flaw(
                Flaw.Kind.MISSHAPEN,
                global.path(),
                null,
                predicate,
                "Install Engram, then run: " + home.commandHere("engram setup pi"));
        return new Obstacle(State.MISSING, GLOBAL, "missing-official-packages", flaw);
    }

    private static @Nullable Obstacle unreadable(JsonFile settings, String source) {
        Flaw flaw = PackageEntry.flawIn(settings);
        if (flaw == null) {
            return null;
        }
        String code = flaw.kind() == Flaw.Kind.MISSHAPEN ? "invalid-settings" : "unreadable-settings";
        return new Obstacle(State.INVALID, source, code, flaw);
    }

    private @Nullable Obstacle listedInProject() {
        PackageEntry engram = first(ENGRAM, project);
        PackageEntry adapter = first(ADAPTER, project);
        boolean engramIsFirst = engram != null && (adapter == null || engram.index() < adapter.index());
        PackageEntry entry = engramIsFirst ? engram : adapter;
        if (entry == null) {
            return null;
        }
        String name = engramIsFirst ? ENGRAM : ADAPTER;
        String predicate = "lists " + name + ", which belongs in the global settings alone";
        Flaw flaw = project.misshapen(entry.path(), predicate, "Remove that entry from the project's settings.");
        return new Obstacle(State.CONFLICT, PROJECT, "duplicate-" + name, flaw);
    }

    private @Nullable Obstacle listedTwice(String name) {
        List<PackageEntry> entries = PackageEntry.named(name, global);
        if (entries.size() < 2) {
            return null;
        }
        Flaw flaw = global.misshapen(
                entries.getLast().path(), "lists " + name + " more than once", "Keep one of the entries.");
        return new Obstacle(State.CONFLICT, GLOBAL, "duplicate-" + name, flaw);
    }

    private static @Nullable PackageEntry first(String name, JsonFile settings) {
        List<PackageEntry> entries = PackageEntry.named(name, settings);
        return entries.isEmpty() ? null : entries.getFirst();
    }
}
