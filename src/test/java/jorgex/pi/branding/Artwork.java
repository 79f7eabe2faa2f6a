package jorgex.pi.branding;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.view.ViewBox;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import javax.imageio.ImageIO;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import jorgex.pi.branding.Eye.Part;
import org.xml.sax.InputSource;

/** Derives the eye's resources from the drawings in {@code branding/}. {@code scripts/branding} runs this. */
public record Artwork(String eye, String tile) {
    private static final Path RESOURCES = Path.of("src/main/resources/jorgex/pi/branding");
    /** Under a half, so that the blades' thin tails stay unbroken. */
    private static final double DOT_COVERAGE = 0.42;

    static Artwork read() throws IOException {
        return new Artwork(
                Files.readString(Path.of("branding/eye.svg")), Files.readString(Path.of("branding/tile.svg")));
    }

    public static void main(String[] arguments) throws Exception {
        Artwork artwork = read();
        for (Map.Entry<String, String> file : artwork.texts().entrySet()) {
            Files.writeString(RESOURCES.resolve(file.getKey()), file.getValue());
        }
        for (int size : Eye.ICON_SIZES) {
            ImageIO.write(
                    artwork.icon(size),
                    "png",
                    RESOURCES.resolve("icon-" + size + ".png").toFile());
        }
    }

    /** By resource name. */
    Map<String, String> texts() throws XPathExpressionException {
        Map<String, String> texts = new TreeMap<>();
        for (Part part : Part.values()) {
            texts.put(part.id() + ".path", outline(part) + "\n");
        }
        texts.put("compact.dots", dots(24, 12));
        texts.put("large.dots", dots(64, 32));
        return texts;
    }

    /** The smallest icons have no pixels to spare for a margin. */
    BufferedImage icon(int size) {
        int margin = size <= 24 ? 0 : size / 16;
        int width = (size - 2 * margin) / 4 * 4;
        BufferedImage image = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
        draw(tile, image, size, size);
        draw(eye, image, width, width / 2);
        return image;
    }

    String select(String xpath) throws XPathExpressionException {
        return XPathFactory.newInstance().newXPath().evaluate(xpath, new InputSource(new StringReader(eye)));
    }

    private String outline(Part part) throws XPathExpressionException {
        return select("//*[@id='" + part.id() + "']/@d");
    }

    private String dots(int across, int down) throws XPathExpressionException {
        BufferedImage lids = alone(Part.LIDS, across, down);
        BufferedImage iris = alone(Part.IRIS, across, down);
        StringBuilder dots = new StringBuilder();
        for (int y = 0; y < down; y++) {
            for (int x = 0; x < across; x++) {
                char otherwise = covers(lids, x, y) ? Mark.LID_DOT : '.';
                dots.append(covers(iris, x, y) ? Mark.IRIS_DOT : otherwise);
            }
            dots.append('\n');
        }
        return dots.toString();
    }

    private BufferedImage alone(Part part, int across, int down) throws XPathExpressionException {
        BufferedImage image = new BufferedImage(across, down, BufferedImage.TYPE_INT_ARGB);
        String svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='%s'><path d='%s'/></svg>"
                .formatted(select("/*/@viewBox"), outline(part));
        draw(svg, image, across, down);
        return image;
    }

    private static boolean covers(BufferedImage image, int x, int y) {
        return (image.getRGB(x, y) >>> 24) >= 255 * DOT_COVERAGE;
    }

    /** In the middle of the image. */
    private static void draw(String svg, BufferedImage image, int width, int height) {
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.translate((image.getWidth() - width) / 2, (image.getHeight() - height) / 2);
        new SVGLoader()
                .load(new ByteArrayInputStream(svg.getBytes(UTF_8)), null, LoaderContext.createDefault())
                .render(null, graphics, new ViewBox(width, height));
        graphics.dispose();
    }
}
