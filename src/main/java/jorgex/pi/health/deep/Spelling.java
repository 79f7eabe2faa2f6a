package jorgex.pi.health.deep;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Tells which known word a mistyped one was meant to be. */
final class Spelling {
    private Spelling() {}

    /** The one word that differs in little more than case, separators, or a slip or two. */
    static Optional<String> meantBy(String typed, Collection<String> known) {
        String plain = plain(typed);
        int tolerance = Math.min(2, 1 + plain.length() / 14);
        List<String> candidates = known.stream()
                // A short word is one slip from many others, so only swapped letters count there.
                .filter(word -> plain.length() >= 5 || Arrays.equals(lettersOf(plain), lettersOf(plain(word))))
                .filter(word -> isWithin(tolerance, plain, plain(word)))
                .toList();
        for (int slips = 0; slips <= tolerance; slips++) {
            int allowed = slips;
            List<String> near = candidates.stream()
                    .filter(word -> isWithin(allowed, plain, plain(word)))
                    .toList();
            if (!near.isEmpty()) {
                return near.size() == 1 ? Optional.of(near.getFirst()) : Optional.empty();
            }
        }
        return Optional.empty();
    }

    private static String plain(String word) {
        return word.toLowerCase(Locale.ROOT).replace("_", "").replace("-", "").replace(" ", "");
    }

    private static int[] lettersOf(String word) {
        return word.chars().sorted().toArray();
    }

    /** A slip is a letter too many, too few or wrong, or two letters swapped. */
    private static boolean isWithin(int slips, String one, String other) {
        if (slips == 0 || Math.abs(one.length() - other.length()) > slips) {
            return one.equals(other);
        }
        int same = Arrays.mismatch(one.toCharArray(), other.toCharArray());
        if (same < 0 || same == one.length() || same == other.length()) {
            return true;
        }
        String first = one.substring(same);
        String second = other.substring(same);
        boolean swapped = first.length() > 1 && second.startsWith("" + first.charAt(1) + first.charAt(0));
        return isWithin(slips - 1, first.substring(1), second.substring(1))
                || isWithin(slips - 1, first.substring(1), second)
                || isWithin(slips - 1, first, second.substring(1))
                || (swapped && isWithin(slips - 1, first.substring(2), second.substring(2)));
    }
}
