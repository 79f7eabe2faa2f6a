package jorgex.pi.console.look;

import static java.nio.charset.StandardCharsets.UTF_8;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.StylesheetURLHandler;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URL;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javafx.application.Application;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.Scene;
import javafx.scene.layout.Region;
import javafx.scene.text.Font;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Dresses a scene: AtlantaFX underneath, then our palette, fonts and rules. */
public final class Look {
    private static final List<String> FONTS =
            List.of("Inter-Regular", "Inter-Medium", "Inter-SemiBold", "Iosevka-Regular");

    /** The parts of AtlantaFX that are parsed at start. A page that uses another kind of control adds it here. */
    private static final Set<String> CONTROLS = Set.of("checkbox", "menu", "scrolling", "tooltip");

    private static boolean fontsAreLoaded;

    private Look() {}

    /** Call once, before the first control is made, or JavaFX parses its own default theme for nothing. */
    public static void install() {
        Application.setUserAgentStylesheet(resource("base.css"));
        loadFonts();
    }

    /** This may run on any thread. */
    public static synchronized void loadFonts() {
        if (!fontsAreLoaded) {
            FONTS.forEach(font -> Font.loadFont(resource("fonts/" + font + ".ttf"), 13));
            new FontIcon(Feather.EYE).getLayoutBounds();
            fontsAreLoaded = true;
        }
    }

    public static Scene scene(Region root, double width, double height, ObservableValue<Palette> palette) {
        Scene scene = new Scene(root, width, height);
        palette.subscribe(colours -> scene.getStylesheets()
                .setAll(resource(colours.stylesheet), resource("parts.css"), resource("pages.css")));
        // Or a window that is being enlarged flashes white.
        scene.fillProperty()
                .bind(root.backgroundProperty()
                        .map(ground -> ground.getFills().getFirst().getFill()));
        if (!Platform.isSupported(ConditionalFeature.TRANSPARENT_WINDOW)) {
            root.getStyleClass().add("opaque");
        }
        return scene;
    }

    /**
     * What the build saves as base.css. It serves both palettes, which set the roles that it paints with. AtlantaFX
     * registers the handler that picks out its parts only when it runs as a module.
     */
    public static String base() {
        URI parts = URI.create(new PrimerDark().getUserAgentStylesheet(CONTROLS));
        try (InputStream css = URL.of(parts, new StylesheetURLHandler()).openStream()) {
            return new String(css.readAllBytes(), UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static String resource(String name) {
        return Objects.requireNonNull(Look.class.getResource(name), name).toExternalForm();
    }
}
