package jorgex.pi.theme.screen;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;

/** Awkward text, and its width by a table of its own, so that tests do not lean on the measure that they test. */
public final class Ruler {
    private static final Map<String, Integer> CLUSTERS = Map.of(
            "漢", 2,
            "ｶ", 1,
            "Ａ", 2,
            "\u1112\u1161\u11AB", 2,
            "e\u0301\u0323", 1,
            "🍎", 2,
            "👍🏽", 2,
            "👩\u200D🌾", 2,
            "🇪🇸", 2,
            "❤\uFE0F", 2);
    private static final List<String> CONTROLS =
            List.of("\033[2J", "\n", "\r", "\t", "\b", "\u009B", "\u202E", "\u200B");
    private static final List<String> PIECES =
            List.of(CLUSTERS.keySet(), CONTROLS, List.of(" ", " ", "a", "word")).stream()
                    .flatMap(pieces -> pieces.stream().sorted())
                    .toList();

    private Ruler() {}

    public static Map<String, Integer> clusters() {
        return CLUSTERS;
    }

    public static String awkwardText(Random random) {
        return random.ints(random.nextInt(80), 0, PIECES.size())
                .mapToObj(PIECES::get)
                .collect(Collectors.joining());
    }

    /** Any character that the table lacks counts as one cell for each of its UTF-16 units. */
    public static int cells(String text) {
        String narrow = text;
        for (Map.Entry<String, Integer> cluster : CLUSTERS.entrySet()) {
            narrow = narrow.replace(cluster.getKey(), "x".repeat(cluster.getValue()));
        }
        return narrow.length();
    }
}
