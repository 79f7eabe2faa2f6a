package jorgex.pi.console.appearance.terminal;

/** A cell in whole pixels, so that neighbours meet with no seam. Iosevka is half as wide as its size. */
record CellSize(int width) {
    private static final int ROOMY_COLUMNS = 100;
    private static final double SMALLEST_UNASKED = 6;
    private static final double LARGEST = 9;

    /** The size to read at in so much room. {@code scale} is the display's pixels to one of the layout's. */
    static CellSize comfortable(int room, double scale) {
        return new CellSize(Math.clamp(
                room / ROOMY_COLUMNS, Math.round((float) (SMALLEST_UNASKED * scale)), (int) (LARGEST * scale)));
    }

    /** This size, or a smaller one if that is what it takes to show every column. */
    CellSize fitting(int columns, int room) {
        return new CellSize(Math.clamp(room / columns, 1, width));
    }

    /** Braille has four rows of dots, which are evenly spaced only in a multiple of four. Tiny cells cannot afford it. */
    int height() {
        int step = width > 6 ? 4 : 1;
        return step * (int) Math.round(width * 2.4 / step);
    }

    int fontSize() {
        return width * 2;
    }

    int baseline() {
        return (int) Math.round(height() / 2.0 + width * 0.68);
    }

    int stroke() {
        return Math.max(1, Math.round(width / 7f));
    }
}
