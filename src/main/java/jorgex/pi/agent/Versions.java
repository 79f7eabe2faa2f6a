package jorgex.pi.agent;

import java.util.Arrays;

/** Version numbers, as packages and version managers write them. */
public final class Versions {
    private Versions() {}

    /** By the numbers in each, so that {@code v9.2} comes before {@code v10.1}. */
    public static int compare(String first, String second) {
        return Arrays.compare(numbers(first), numbers(second));
    }

    /** Such a text is also safe to use as the name of a directory. */
    public static boolean isExact(String text) {
        return text.matches("\\d+\\.\\d+\\.\\d+(?:[-+][\\p{Alnum}.+-]+)?");
    }

    private static double[] numbers(String version) {
        return Arrays.stream(version.split("\\D+"))
                .filter(digits -> !digits.isEmpty())
                .mapToDouble(Double::parseDouble)
                .toArray();
    }
}
