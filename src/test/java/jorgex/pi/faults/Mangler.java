package jorgex.pi.faults;

import java.util.List;
import java.util.Random;

/** Spoils a sound text a little, with pieces of itself and with words that mean something to its reader. */
public record Mangler(List<String> words) {
    private static final List<String> ODD =
            List.of("\0", "\033", "\r", "\n", "\r\n", "\t", " ", "\u0085", "\u2028", "\uFEFF", "🍎", "\\");

    public static Mangler knowing(String... words) {
        return new Mangler(List.of(words));
    }

    public String mangle(String sound, Random random) {
        StringBuilder text = new StringBuilder(sound);
        for (int edits = random.nextInt(5); edits > 0; edits--) {
            int start = random.nextInt(text.length() + 1);
            int end = Math.min(text.length(), start + (random.nextBoolean() ? 0 : random.nextInt(12)));
            int from = random.nextInt(sound.length());
            text.replace(
                    start,
                    end,
                    switch (random.nextInt(5)) {
                        case 0 -> "";
                        case 1 -> ODD.get(random.nextInt(ODD.size()));
                        case 2 -> sound.substring(from, Math.min(sound.length(), from + random.nextInt(80)));
                        default -> words.get(random.nextInt(words.size()));
                    });
        }
        return text.toString();
    }
}
