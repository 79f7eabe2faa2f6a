package jorgex.pi.theme;

/** What a theme asks a terminal for. A {@link Terminal} says how it looks. */
public sealed interface Colour permits Rgb, Colour.Indexed, Colour.Default {
    Colour DEFAULT = Default.TERMINAL;

    /** One of the terminal's 256 numbered colours. */
    record Indexed(int index) implements Colour {
        /** Each terminal has its own first sixteen. These are xterm's. */
        private static final int[] BASIC = {
            0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5,
            0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff
        };

        static final int FIRST_OF_CUBE = 16;
        static final int FIRST_GREY = 232;

        public Indexed {
            if (index < 0 || index > 255) {
                throw new IllegalArgumentException("No colour has the number " + index);
            }
        }

        public Rgb rgb() {
            if (index < FIRST_OF_CUBE) {
                return Rgb.of(BASIC[index]);
            }
            if (index >= FIRST_GREY) {
                int grey = 8 + 10 * (index - FIRST_GREY);
                return new Rgb(grey, grey, grey);
            }
            int cell = index - FIRST_OF_CUBE;
            return new Rgb(level(cell / 36), level(cell / 6 % 6), level(cell % 6));
        }

        private static int level(int step) {
            return step == 0 ? 0 : 55 + 40 * step;
        }
    }

    /** The terminal's own foreground or background, written {@code ""}. */
    enum Default implements Colour {
        TERMINAL
    }
}
