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
