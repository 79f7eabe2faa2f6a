package jorgex.pi.change;

import java.util.Optional;
import java.util.stream.IntStream;
import jorgex.pi.json.Splice;

/**
 * A splice as history keeps it.
 *
 * @param surroundings a checksum of the text on both sides, by which the place is found after later edits
 */
public record Patch(Splice splice, String surroundings) {
    private static final int REACH = 12;

    static Patch of(Splice splice, String textBefore) {
        return new Patch(
                splice,
                surroundingsOf(textBefore, splice.offset(), splice.removed().length()));
    }

    /** What takes this back: where it was made, or else in the one place that still looks the same. */
    Optional<Splice> inverseOn(String text) {
        int[] places = fits(text, splice.offset())
                ? new int[] {splice.offset()}
                : IntStream.rangeClosed(0, text.length())
                        .filter(at -> fits(text, at))
                        .limit(2)
                        .toArray();
        return places.length == 1
                ? Optional.of(new Splice(places[0], splice.inserted(), splice.removed()))
                : Optional.empty();
    }

    private boolean fits(String text, int offset) {
        return text.startsWith(splice.inserted(), offset)
                && surroundings.equals(
                        surroundingsOf(text, offset, splice.inserted().length()));
    }

    private static String surroundingsOf(String text, int offset, int length) {
        int end = offset + length;
        return Checksum.of(text.substring(Math.max(0, offset - REACH), offset) + "\0"
                + text.substring(end, Math.min(text.length(), end + REACH)));
    }
}
