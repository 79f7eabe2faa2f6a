package jorgex.pi.branding;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** The eye in each form that {@code scripts/branding} derives from {@code branding/eye.svg}. */
public final class Eye {
    /** The box that the outlines are drawn in. */
    public static final int WIDTH = 192;

    public static final int HEIGHT = 96;

    public static final List<Integer> ICON_SIZES = List.of(16, 24, 32, 48, 64, 128, 256, 512);

    public enum Part {
        LIDS,
        IRIS;

        /** Its {@code id} in the drawing. */
        String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private Eye() {}

    /** SVG path data, to be filled by either rule. */
    public static String outline(Part part) {
        return text(part.id() + ".path").strip();
    }

    /** 12 by 3 cells. */
    public static Mark compact() {
        return new Mark(text("compact.dots").lines().toList());
    }

    /** 32 by 8 cells. */
    public static Mark large() {
        return new Mark(text("large.dots").lines().toList());
    }

    /** A square PNG, in one of {@link #ICON_SIZES}. */
    public static URL icon(int size) {
        return resource("icon-" + size + ".png");
    }

    static String text(String name) {
        try (InputStream stream = resource(name).openStream()) {
            return new String(stream.readAllBytes(), UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static URL resource(String name) {
        return Objects.requireNonNull(Eye.class.getResource(name), name);
    }
}
