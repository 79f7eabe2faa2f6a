package jorgex.pi.branding;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import jorgex.pi.branding.Eye.Part;
import jorgex.pi.theme.Token;
import jorgex.pi.theme.screen.Line;
import jorgex.pi.theme.screen.Span;
import jorgex.pi.theme.screen.Style;
import org.jspecify.annotations.Nullable;

/** The eye as a grid of dots, and as the Braille cells that hold them two across and four down. */
public final class Mark {
    static final char LID_DOT = '#';
    static final char IRIS_DOT = 'o';

    private static final char BLANK_BRAILLE = 0x2800;
    /** Each dot's bit, by row and then column. Braille gained its fourth row last. */
    private static final int[][] BITS = {{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};

    private record Cell(String braille, Set<Part> parts) {}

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

    /** A cell has one colour, so the iris takes the accent only if it shares no cell with the lids. */
    public List<Line> lines() {
        List<List<Cell>> rows = cells();
        boolean apart = rows.stream().flatMap(List::stream).allMatch(cell -> cell.parts.size() < 2);
        return rows.stream()
                .map(row -> new Line(row.stream()
                        .map(cell -> new Span(
                                cell.braille,
                                Style.of(apart && cell.parts.contains(Part.IRIS) ? Token.ACCENT : Token.TEXT)))
                        .toList()))
                .toList();
    }

    private List<List<Cell>> cells() {
        List<List<Cell>> rows = new ArrayList<>();
        for (int top = 0; top < dotsDown(); top += 4) {
            List<Cell> row = new ArrayList<>();
            for (int left = 0; left < dotsAcross(); left += 2) {
                row.add(cellAt(left, top));
            }
            rows.add(row);
        }
        return rows;
    }

    private Cell cellAt(int left, int top) {
        int bits = 0;
        Set<Part> parts = EnumSet.noneOf(Part.class);
        for (int y = 0; y < 4; y++) {
            for (int x = 0; x < 2; x++) {
                Part part = partAt(left + x, top + y);
                if (part != null) {
                    bits |= BITS[y][x];
                    parts.add(part);
                }
            }
        }
        // Some fonts draw the blank pattern as eight hollow dots.
        return new Cell(bits == 0 ? " " : Character.toString(BLANK_BRAILLE + bits), parts);
    }
}
