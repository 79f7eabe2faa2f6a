package jorgex.pi.agent;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Whether the global settings list the JorgeX package: exactly once, as placed by us or from npm at an exact version. */
public record Registration(
        List<PackageEntry> matches, @Nullable Flaw flaw) {
    public enum State {
        UNREGISTERED,
        REGISTERED,
        INVALID
    }

    public static Registration in(Snapshot snapshot) {
        JsonFile settings = snapshot.settings();
        List<PackageEntry> matches = PackageEntry.in(settings);
        matches.removeIf(entry ->
                !entry.isPlaced() && !(entry.source().startsWith("npm:" + Product.NAME + "@") && entry.isPinned()));
        if (matches.size() > 1) {
            String predicate = "lists the JorgeX package " + matches.size() + " times";
            return new Registration(
                    matches, settings.misshapen(matches.getLast().path(), predicate, "Keep one of the entries."));
        }
        return new Registration(matches, PackageEntry.flawIn(settings));
    }

    public State state() {
        if (flaw != null) {
            return State.INVALID;
        }
        return matches.isEmpty() ? State.UNREGISTERED : State.REGISTERED;
    }

    /** The entry that Pi loads: of several, the first. */
    public @Nullable PackageEntry entry() {
        return matches.isEmpty() ? null : matches.getFirst();
    }
}
