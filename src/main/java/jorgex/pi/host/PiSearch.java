package jorgex.pi.host;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import jorgex.pi.agent.Problem;
import jorgex.pi.agent.Snapshot;
import org.jspecify.annotations.Nullable;

/**
 * A search for Pi that reads files and runs nothing.
 *
 * @param places those that were looked in, in order; the search ends at the first that holds Pi
 */
public record PiSearch(@Nullable PiInstall install, List<Place> places) {
    /**
     * Searches where the user pointed, if they did, and then the usual places.
     *
     * @param chosen Pi's program, its package, or the directory that it was installed into
     */
    public static PiSearch of(Snapshot snapshot, @Nullable Path chosen) {
        return of(snapshot, chosen, requireNonNull(snapshot.home().directory().getRoot()));
    }

    static PiSearch of(Snapshot snapshot, @Nullable Path chosen, Path system) {
        Layouts layouts = new Layouts(snapshot);
        List<Place> visited = new ArrayList<>();
        Optional<PiInstall> found = Stream.concat(
                        Stream.ofNullable(chosen).map(path -> new Place(Place.Kind.CHOSEN, path)),
                        Places.usual(snapshot.home(), system))
                .flatMap(place -> {
                    visited.add(place);
                    return layouts.in(place).stream();
                })
                .findFirst();
        return new PiSearch(found.orElse(null), List.copyOf(visited));
    }

    /** Says so if the user pointed to a place without Pi, whatever was found elsewhere. */
    public @Nullable Problem wrongChoice() {
        Place first = places.getFirst();
        return first.kind() != Place.Kind.CHOSEN || places.size() == 1
                ? null
                : new Problem(
                        "INVALID_PATH",
                        "There is no Pi at " + first.path() + ".",
                        "Point to the pi program, to its package, or to the directory that it was installed into.");
    }
}
