package jorgex.pi.console;

import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import jorgex.pi.console.look.Tone;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.parts.Marks;
import jorgex.pi.console.parts.Type;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The product's name, a button for each page, and the version. */
final class Sidebar {
    private Sidebar() {}

    static Node of(ShellModel model) {
        Node brand = Layout.row(8, new FontIcon(Feather.EYE), Type.HEADING.line("JorgeX Pi"));
        VBox bar = Layout.styled(new VBox(Layout.styled(brand, "brand")), "side-bar");
        ToggleGroup group = new ToggleGroup();
        Destination.ALL.forEach(page -> bar.getChildren().add(link(page, group, model)));
        bar.getChildren().add(Layout.tall(new Region()));
        if (model.isDemo()) {
            Node badge = Marks.badge(Tone.ACCENT, Feather.PLAY_CIRCLE, "Demo");
            Node promise = Type.MUTED.of("Try anything. Your own Pi is not touched.");
            bar.getChildren().add(Layout.styled(new VBox(8, badge, promise), "panel"));
        }
        String version = model.workspace().getValue().product().version();
        bar.getChildren().add(Layout.styled(Type.CAPTION.line("Version " + version), "version"));
        return bar;
    }

    private static Node link(Destination page, ToggleGroup group, ShellModel model) {
        ToggleButton link = new ToggleButton(page.title(), new FontIcon(page.icon())) {
            // Pressing the open page's button must not leave none selected.
            @Override
            public void fire() {
                setSelected(true);
            }
        };
        link.setToggleGroup(group);
        model.destination().subscribe(open -> link.setSelected(open.equals(page)));
        link.selectedProperty().subscribe(selected -> {
            if (selected) {
                model.destination().set(page);
            }
        });
        return link;
    }
}
