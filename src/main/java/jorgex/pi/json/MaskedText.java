package jorgex.pi.json;

import java.util.List;

/** A JSON text, whether or not it parses, from which pieces are taken with their secrets hidden. */
public final class MaskedText {
    private final String text;
    private final Lines lines;
    private final List<Suspect> suspects;
    private final int[] ends;

    public MaskedText(String text) {
        this(text, false);
    }

    MaskedText(String text, boolean underSecretName) {
        this.text = text;
        lines = new Lines(text);
        suspects = Suspects.in(text, underSecretName);
        ends = suspects.stream().mapToInt(Suspect::end).toArray();
    }

    public Lines lines() {
        return lines;
    }

    public String line(int row) {
        return between(lines.startOf(row), lines.endOf(row));
    }

    /** A secret of which any part lies between the two offsets is hidden. */
    public String between(int from, int to) {
        StringBuilder shown = new StringBuilder();
        int copied = from;
        for (Suspect suspect : suspects.subList(Lines.countBelow(ends, from + 1), suspects.size())) {
            if (suspect.start() >= to) {
                break;
            }
            if (suspect.isSecret().getAsBoolean()) {
                if (suspect.start() >= from) {
                    shown.append(text, copied, suspect.start()).append(suspect.opening());
                }
                shown.append(suspect.end() <= to ? suspect.closing() : "");
                copied = Math.min(suspect.end(), to);
            }
        }
        return shown.append(text, copied, to).toString();
    }

    /** The offset itself or, if it lies in a secret, where that starts. */
    public int visiblePlaceOf(int offset) {
        int next = Lines.countBelow(ends, offset + 1);
        return next < ends.length && suspects.get(next).isSecret().getAsBoolean()
                ? Math.min(offset, suspects.get(next).start())
                : offset;
    }
}
