package jorgex.pi.policy;

/** The permission system's patterns: {@code *} is any text, {@code ?} one character, and a final " *" also nothing. */
public final class Wildcard {
    private Wildcard() {}

    public static boolean matches(String pattern, String text) {
        return matches(pattern, text, true);
    }

    /** Whether one pattern matches all that another does. It may miss a case, but never claims one wrongly. */
    static boolean covers(String wider, String narrower) {
        return matches(wider, narrower, false)
                && (!narrower.endsWith(" *") || covers(wider, withoutArguments(narrower)));
    }

    /** Whether some text matches both. */
    static boolean overlaps(String one, String other) {
        // Whether the rest of one, from the row that is being filled, meets the rest of the other from each place.
        boolean[] below = new boolean[other.length() + 2];
        for (int row = one.length(); row >= 0; row--) {
            boolean[] meets = new boolean[other.length() + 2];
            for (int column = other.length(); column >= 0; column--) {
                int left = row < one.length() ? one.charAt(row) : -1;
                int right = column < other.length() ? other.charAt(column) : -1;
                if (left == '*' || right == '*') {
                    meets[column] = below[column] || meets[column + 1];
                } else if (left < 0 || right < 0) {
                    meets[column] = left == right;
                } else {
                    meets[column] = (left == right || left == '?' || right == '?') && below[column + 1];
                }
            }
            below = meets;
        }
        return below[0];
    }

    private static boolean matches(String pattern, String text, boolean starIsACharacter) {
        return walk(pattern, text, starIsACharacter)
                || (pattern.endsWith(" *") && walk(withoutArguments(pattern), text, starIsACharacter));
    }

    private static String withoutArguments(String pattern) {
        return pattern.substring(0, pattern.length() - " *".length());
    }

    /** Only the latest star is ever gone back to, so no pattern takes more than its length times the text's. */
    private static boolean walk(String pattern, String text, boolean starIsACharacter) {
        int inPattern = 0;
        int inText = 0;
        int star = -1;
        int resume = 0;
        while (inText < text.length()) {
            int wanted = inPattern < pattern.length() ? pattern.charAt(inPattern) : -1;
            char found = text.charAt(inText);
            if (wanted == '*') {
                star = inPattern++;
                resume = inText;
            } else if (wanted == found || (wanted == '?' && (starIsACharacter || found != '*'))) {
                inPattern++;
                inText++;
            } else if (star >= 0) {
                inPattern = star + 1;
                inText = ++resume;
            } else {
                return false;
            }
        }
        while (inPattern < pattern.length() && pattern.charAt(inPattern) == '*') {
            inPattern++;
        }
        return inPattern == pattern.length();
    }
}
