package jorgex.pi.console.configuration;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import jorgex.pi.console.parts.Status;
import jorgex.pi.console.state.Selection;

/**
 * One thing that is in effect, or that was meant to be.
 *
 * @param gist its value or its like, for the list
 * @param status whose it is, or what became of it
 * @param places the files that speak of it, the one that decides first
 */
record Entry(
        String group,
        String key,
        String title,
        String gist,
        Status status,
        String explanation,
        Map<String, String> facts,
        List<Place> places)
        implements Selection.Item {
    /** Only a JSON file can be masked, so only that is shown. */
    record Place(Path file, List<String> member) {}

    boolean matches(String query) {
        String words = String.join(" ", group, title, gist, status.word()).toLowerCase(Locale.ROOT);
        return Stream.of(query.toLowerCase(Locale.ROOT).split(" ")).allMatch(words::contains);
    }
}
