package jorgex.pi.host.trial;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jorgex.pi.agent.Environment;
import jorgex.pi.agent.Problem;
import jorgex.pi.agent.Product;
import jorgex.pi.agent.loading.Listing;

/**
 * What a trial is to be.
 *
 * @param dropped each a whole source, which drops that package alone, or a word, which drops all that hold it
 * @param added sources for Pi to load in the trial alone
 * @param forGoals prepares the trial of pi-goals' supervisor, with its own subagent package and worker
 */
public record Recipe(String name, List<String> dropped, List<String> added, boolean withCredentials, boolean forGoals) {
    private static final Map<String, String> GOALS_SOURCES = Map.of(
            "pi-subagents", "git:github.com/edxeth/pi-subagents@953c6f6d2fc7d8a5c956c30cd77c51bad697c2a4",
            "pi-goals", "git:github.com/wassname/pi-goals@fb5503f");

    boolean keeps(Listing listing, List<Listing> all) {
        String source = listing.entry().source();
        // Our guard and agents are made for the other pi-subagents.
        boolean isReplaced = forGoals
                && (listing.entry().isOf(Product.NAME)
                        || GOALS_SOURCES.keySet().stream().anyMatch(source::contains));
        return !isReplaced
                && dropped.stream()
                        .noneMatch(word -> isWholeSource(word, all) ? source.equals(word) : source.contains(word));
    }

    /** A path becomes whole, since the trial lies elsewhere. A checkout that is named takes the place of the preset's. */
    List<String> sources(Environment environment) {
        return Stream.concat(
                        added.stream()
                                .map(source -> source.matches("(?:npm|git|https?|ssh):.*")
                                        ? source
                                        : existing(environment.locate(source))),
                        GOALS_SOURCES.entrySet().stream()
                                .filter(preset -> forGoals
                                        && added.stream().noneMatch(source -> source.contains(preset.getKey())))
                                .map(Map.Entry::getValue)
                                .sorted())
                .toList();
    }

    private static boolean isWholeSource(String word, List<Listing> all) {
        return all.stream().anyMatch(listing -> listing.entry().source().equals(word));
    }

    private static String existing(Path path) {
        if (!Files.exists(path)) {
            throw new Problem(
                            "INVALID_PATH",
                            "There is no package at " + path + ".",
                            "Give a path, or a source that starts with npm: or git:.")
                    .refusal();
        }
        return path.toString();
    }
}
