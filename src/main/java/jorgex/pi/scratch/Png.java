package jorgex.pi.scratch;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** Saves pictures. */
public final class Png {
    private Png() {}

    /** Writes opaque ARGB pixels, given row by row. */
    public static void write(Path file, int width, int height, int[] pixels) throws IOException {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, width, height, pixels, 0, width);
        // In memory: ImageIO would use a temporary file, and its failures do not give the system's reason.
        ImageIO.setUseCache(false);
        ByteArrayOutputStream encoded = new ByteArrayOutputStream();
        ImageIO.write(image, "png", encoded);
        OwnFile.write(file, encoded.toByteArray());
    }
}
