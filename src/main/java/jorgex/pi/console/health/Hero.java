package jorgex.pi.console.health;

import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import jorgex.pi.console.look.Tone;
import jorgex.pi.console.parts.BrailleEye;
import jorgex.pi.console.parts.Layout;
import org.jspecify.annotations.Nullable;

/** The eye beside the page's headline. It outlives the reports, so that a refresh does not cut its reveal short. */
final class Hero extends VBox {
    private static final PseudoClass ROOMY = PseudoClass.getPseudoClass("roomy");

    private final BrailleEye eye = new BrailleEye(4);
    private final VBox words = Layout.styled(Layout.filling(new VBox(12)), "words");
    private final HBox headline = Layout.styled(new HBox(eye, words), "headline");

    Hero() {
        // By the window, since growing by its own width would be too late for the layout that set that width.
        sceneProperty().flatMap(Scene::heightProperty).subscribe(this::fit);
        sceneProperty().flatMap(Scene::widthProperty).subscribe(this::fit);
        sceneProperty().subscribe(scene -> {
            if (scene != null) {
                eye.reveal(scene);
            }
        });
    }

    Hero showing(Tone tone, Node badge, Node title, Node actions, @Nullable Node footer) {
        getStyleClass().setAll("panel", "verdict", "hero");
        words.getChildren().setAll(badge, title, actions);
        getChildren().setAll(headline);
        if (footer != null) {
            getChildren().add(Layout.styled(new StackPane(footer), "panel-footer"));
        }
        return tone.tint(this);
    }

    /** The eye grows only where that neither crowds the words nor pushes the checks out of sight. */
    private void fit() {
        Scene scene = getScene();
        if (scene != null) {
            boolean roomy = scene.getWidth() >= 1280 && scene.getHeight() >= 860;
            eye.setPitch(roomy ? 5 : 4);
            pseudoClassStateChanged(ROOMY, roomy);
        }
    }
}
