package jorgex.pi.console;

import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.shape.SVGPath;
import jorgex.pi.branding.Eye;
import jorgex.pi.console.parts.Layout;

/** The eye as a drawing, and as the window's icons. */
final class EyeMark {
    /** X11 sends all of them to the window manager, which shows none larger. */
    private static final int LARGEST_ICON = 128;

    private EyeMark() {}

    static Node of(double width) {
        Group eye = new Group(part(Eye.Part.LIDS, "eye-lids"), part(Eye.Part.IRIS, "eye-iris"));
        eye.setScaleX(width / Eye.WIDTH);
        eye.setScaleY(width / Eye.WIDTH);
        // The outer group takes the scaled size into the layout.
        return new Group(eye);
    }

    /** Decodes them, so call it off the FX thread. */
    static List<Image> icons() {
        return Eye.ICON_SIZES.stream()
                .filter(size -> size <= LARGEST_ICON)
                .map(size -> new Image(Eye.icon(size).toExternalForm()))
                .toList();
    }

    private static Node part(Eye.Part part, String styleClass) {
        SVGPath path = new SVGPath();
        path.setContent(Eye.outline(part));
        return Layout.styled(path, styleClass);
    }
}
