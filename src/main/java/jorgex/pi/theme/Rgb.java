package jorgex.pi.theme;

import java.util.HexFormat;

/** An sRGB colour, each channel from 0 to 255. */
public record Rgb(int red, int green, int blue) implements Colour {
    /** Pi tries the grey ramp only for colours whose channels are closer together than this. */
    private static final int NEUTRAL_SPREAD = 10;

    public Rgb {
        if (((red | green | blue) & ~0xff) != 0) {
            throw new IllegalArgumentException("A channel runs from 0 to 255");
        }
    }

    /** From {@code 0xrrggbb}. */
    public static Rgb of(int packed) {
        return new Rgb((packed >> 16) & 0xff, (packed >> 8) & 0xff, packed & 0xff);
    }

    /** As {@code #rrggbb}, which every release of Pi reads. */
    public String hex() {
        return "#"
                + HexFormat.of().toHexDigits((red << 16) | (green << 8) | blue).substring(2);
    }

    /** WCAG's relative luminance, from 0 to 1. */
    public double luminance() {
        return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
    }

    /** WCAG's contrast ratio, from 1 to 21. */
    public double contrast(Rgb other) {
        double ratio = (luminance() + 0.05) / (other.luminance() + 0.05);
        return Math.max(ratio, 1 / ratio);
    }

    /** Whether white stands out on this colour better than black. */
    public boolean isDark() {
        return contrast(of(0xffffff)) > contrast(of(0));
    }

    /** What Pi sends to a terminal that lacks true colour. */
    public Indexed approximated() {
        Indexed cell = new Indexed(Indexed.FIRST_OF_CUBE + 36 * step(red) + 6 * step(green) + step(blue));
        int spread = Math.max(red, Math.max(green, blue)) - Math.min(red, Math.min(green, blue));
        long luma = Math.round(weighted(red, green, blue));
        Indexed grey = new Indexed(Indexed.FIRST_GREY + Math.clamp((luma - 4) / 10, 0, 23));
        return spread < NEUTRAL_SPREAD && distanceTo(grey.rgb()) < distanceTo(cell.rgb()) ? grey : cell;
    }

    /** The nearest of the cube's levels 0, 95, 135, 175, 215 and 255; of two as near, the lower. */
    private static int step(int channel) {
        return channel < 48 ? 0 : Math.max(1, (channel - 36) / 40);
    }

    private double distanceTo(Rgb other) {
        return weighted(square(red - other.red), square(green - other.green), square(blue - other.blue));
    }

    private static int square(int difference) {
        return difference * difference;
    }

    private static double weighted(int red, int green, int blue) {
        return 0.299 * red + 0.587 * green + 0.114 * blue;
    }

    private static double linear(int channel) {
        double share = channel / 255.0;
        return share <= 0.04045 ? share / 12.92 : Math.pow((share + 0.055) / 1.055, 2.4);
    }
}
