package jorgex.pi.console.appearance.terminal;

import java.util.ArrayList;
import java.util.List;

/** The characters that are drawn as rectangles, because a font's would blur, or stop short of the cell's edge. */
final class Shapes {
    private static final char BLANK_BRAILLE = '\u2800';

    /** Braille numbers its dots down the left, down the right, and then along the bottom. */
    private static final int[][] DOT_BITS = {{0, 3}, {1, 4}, {2, 5}, {6, 7}};

    record Box(int x, int y, int width, int height) {}

    private Shapes() {}

    /** Empty for a character that the font is to draw. */
    static List<Box> of(char character, CellSize cell) {
        int width = cell.width();
        int height = cell.height();
        return switch (character) {
            case '█' -> List.of(new Box(0, 0, width, height));
            case '▀' -> List.of(new Box(0, 0, width, height / 2));
            case '▄' -> List.of(new Box(0, height / 2, width, height - height / 2));
            case '▌' -> List.of(new Box(0, 0, width / 2, height));
            case '▐' -> List.of(new Box(width / 2, 0, width - width / 2, height));
            default ->
                Character.UnicodeBlock.BRAILLE_PATTERNS.equals(Character.UnicodeBlock.of(character))
                        ? dots(character - BLANK_BRAILLE, cell)
                        : arms(character, cell);
        };
    }

    private static List<Box> dots(int bits, CellSize cell) {
        int size = Math.max(1, Math.round(cell.width() * 0.3f));
        List<Box> dots = new ArrayList<>();
        for (int row = 0; row < 4; row++) {
            for (int column = 0; column < 2; column++) {
                if ((bits >> DOT_BITS[row][column] & 1) == 1) {
                    int x = column * cell.width() / 2 + (cell.width() / 2 - size) / 2;
                    int y = row * cell.height() / 4 + (cell.height() / 4 - size) / 2;
                    dots.add(new Box(x, y, size, size));
                }
            }
        }
        return dots;
    }

    /** A light box-drawing character is up to four arms, from the middle of the cell to its edges. */
    private static List<Box> arms(char character, CellSize cell) {
        int stroke = cell.stroke();
        int x = (cell.width() - stroke) / 2;
        int y = (cell.height() - stroke) / 2;
        List<Box> arms = new ArrayList<>();
        if ("─┐┘┤┬┴┼".indexOf(character) >= 0) {
            arms.add(new Box(0, y, x + stroke, stroke));
        }
        if ("─┌└├┬┴┼".indexOf(character) >= 0) {
            arms.add(new Box(x, y, cell.width() - x, stroke));
        }
        if ("│└┘├┤┴┼".indexOf(character) >= 0) {
            arms.add(new Box(x, 0, stroke, y + stroke));
        }
        if ("│┌┐├┤┬┼".indexOf(character) >= 0) {
            arms.add(new Box(x, y, stroke, cell.height() - y));
        }
        return arms;
    }
}
