package jorgex.pi.branding;

import java.util.List;
import jorgex.pi.branding.Eye.Part;
import org.jspecify.annotations.Nullable;

/** The eye as a grid of dots, and as the Braille cells that hold them two across and four down. */
public final class Mark {
    static final char LID_DOT = '#';
    static final char IRIS_DOT = 'o';
    static final char NO_DOT = '.';

    private final List<String> dots;

    Mark(List<String> dots) {
        this.dots = dots;
    }

    public int dotsAcross() {
        return dots.getFirst().length();
    }

    public int dotsDown() {
        return dots.size();
    }

    /** What a dot belongs to; null where there is none. */
    public @Nullable Part partAt(int x, int y) {
        return switch (dots.get(y).charAt(x)) {
            case LID_DOT -> Part.LIDS;
            case IRIS_DOT -> Part.IRIS;
            default -> null;
        };
    }
}
