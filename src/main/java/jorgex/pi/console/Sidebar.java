package jorgex.pi.console;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import jorgex.pi.console.look.Tone;
import jorgex.pi.console.parts.Buttons;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.parts.Marks;
import jorgex.pi.console.parts.Type;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The product's name, a button for each page, and the version. */
final class Sidebar {
    private Sidebar() {}

    static Node of(ShellModel model, Commands commands) {
        Node brand = Layout.row(8, EyeMark.of(36), Type.HEADING.line("JorgeX Pi"));
        VBox bar = Layout.styled(new VBox(Layout.styled(brand, "brand")), "side-bar");
        ToggleGroup group = new ToggleGroup();
        Destination.ALL.forEach(page -> bar.getChildren().add(link(page, group, model)));
        bar.getChildren().add(Layout.tall(new Region()));
        VBox foot = new VBox(4);
        bar.getChildren().add(foot);
        String version = model.workspace().getValue().product().version();
        Node about =
                Layout.styled(Buttons.plain("About " + version, Feather.INFO, commands::about), "quiet", "version");
        model.demo()
                .subscribe(isDemo -> foot.getChildren().setAll(isDemo ? List.of(demo(model), about) : List.of(about)));
        return bar;
    }

    private static Node demo(ShellModel model) {
        Node badge = Marks.badge(Tone.ACCENT, Feather.PLAY_CIRCLE, "Demo");
        VBox panel = new VBox(8, badge, Type.MUTED.of("Try anything. Your own Pi is not touched."));
        if (model.canLeaveDemo()) {
            panel.getChildren().add(Layout.filling(Buttons.plain("Leave the demo", model::leaveDemo)));
        }
        return Layout.styled(panel, "panel");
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
        model.destination().subscribe(open -> link.setSelected(open.name().equals(page.name())));
        link.selectedProperty().subscribe(selected -> {
            if (selected) {
                model.destination().set(page);
            }
        });
        return link;
    }
}
