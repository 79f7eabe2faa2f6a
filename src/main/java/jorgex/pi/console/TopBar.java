package jorgex.pi.console;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import jorgex.pi.agent.PiHome;
import jorgex.pi.console.look.Palette;
import jorgex.pi.console.parts.Buttons;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.state.Worker;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Which agent directory and project are open, and why; refresh; light or dark. */
final class TopBar {
    private TopBar() {}

    static Node of(ShellModel model, Runnable onRefresh) {
        Worker worker = model.workspace().getValue().worker();
        DirectorySwitcher agent = new DirectorySwitcher(
                "Agent directory", Feather.HARD_DRIVE, "Use the one that Pi would", worker, model::useAgentDirectory);
        DirectorySwitcher project = new DirectorySwitcher(
                "Project", Feather.FOLDER, "Use the working directory", worker, model::useProject);
        model.workspace().subscribe(workspace -> {
            PiHome home = workspace.home();
            boolean projectIsChosen = !home.project().equals(home.environment().workingDirectory());
            PiHome.Origin origin = home.origin();
            agent.show(home.directory(), origin.description(), origin == PiHome.Origin.CHOSEN, home.environment());
            String reason = projectIsChosen ? PiHome.Origin.CHOSEN.description() : "working directory";
            project.show(home.project(), reason, projectIsChosen, home.environment());
        });
        if (model.isDemo()) {
            agent.lock();
            project.lock();
        }
        Region space = new Region();
        HBox.setHgrow(space, Priority.ALWAYS);
        Node divider = Layout.styled(new Region(), "divider");
        Node refresh = Buttons.icon("Refresh (F5)", Feather.ROTATE_CW, onRefresh);
        return Layout.styled(Layout.row(8, agent, divider, project, space, refresh, paletteSwitch(model)), "top-bar");
    }

    private static Node paletteSwitch(ShellModel model) {
        Button button = Buttons.icon("", Feather.SUN, model::switchPalette);
        model.palette().subscribe(palette -> {
            String action = palette == Palette.DARK ? "Switch to light" : "Switch to dark";
            button.setGraphic(new FontIcon(palette == Palette.DARK ? Feather.SUN : Feather.MOON));
            button.setAccessibleText(action);
            button.getTooltip().setText(action);
        });
        return button;
    }
}
