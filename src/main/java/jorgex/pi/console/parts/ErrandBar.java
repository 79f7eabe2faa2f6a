package jorgex.pi.console.parts;

import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import jorgex.pi.agent.Printable;
import jorgex.pi.console.look.Tone;
import jorgex.pi.console.state.Errand;

/** What an errand is doing, how far it is, and Cancel. It takes no room while nothing runs. */
public final class ErrandBar {
    private ErrandBar() {}

    public static Node of(Errand errand) {
        Label doing = Type.PLAIN.of("");
        Region done = Layout.styled(new Region(), "done");
        HBox track = Layout.styled(new HBox(done), "track");
        HBox bar = Layout.styled(
                Layout.row(16, Layout.filling(new VBox(8, doing, track)), Buttons.plain("Cancel", errand::cancel)),
                "panel",
                "errand");
        bar.managedProperty().bind(bar.visibleProperty());
        bar.disableProperty().bind(bar.visibleProperty().not());
        errand.activity().subscribe(activity -> {
            bar.setVisible(activity.isPresent());
            activity.ifPresent(now -> {
                doing.setText(Printable.line(now.doing()) + "…");
                done.prefWidthProperty().bind(track.widthProperty().multiply(Math.clamp(now.share(), 0.04, 0.98)));
            });
        });
        return Tone.ACCENT.tint(bar);
    }
}
