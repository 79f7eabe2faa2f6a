package jorgex.pi.console;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;
import jorgex.pi.agent.PiHome;
import jorgex.pi.console.parts.Buttons;
import jorgex.pi.console.parts.Layout;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Which agent directory and project are open, and why; the command palette; light or dark. */
final class TopBar {
    private TopBar() {}

    static Node of(ShellModel model, Commands commands) {
        DirectorySwitcher agent =
                new DirectorySwitcher("Agent directory", Feather.HARD_DRIVE, () -> commands.forAgentDirectory(""));
        DirectorySwitcher project = new DirectorySwitcher("Project", Feather.FOLDER, () -> commands.forProject(""));
        model.workspace().subscribe(workspace -> {
            PiHome home = workspace.home();
            agent.show(home.directory(), home.origin().description(), home.environment());
            boolean projectIsChosen = !home.project().equals(home.environment().workingDirectory());
            String reason = projectIsChosen ? PiHome.Origin.CHOSEN.description() : "working directory";
            project.show(home.project(), reason, home.environment());
        });
        Node divider = Layout.styled(new Region(), "divider");
        Node space = Layout.filling(new Region());
        return Layout.styled(
                Layout.row(8, agent, divider, project, space, search(commands), paletteSwitch(model, commands)),
                "top-bar");
    }

    private static Node search(Commands commands) {
        Button button = Buttons.plain(Commands.SEARCH_KEYS.getDisplayText(), Feather.SEARCH, commands::search);
        button.setAccessibleText("Search the commands");
        Buttons.explain(button, button::getAccessibleText);
        return Layout.styled(button, "finder");
    }

    private static Node paletteSwitch(ShellModel model, Commands commands) {
        Button button = Buttons.icon("", Feather.SUN, model::switchPalette);
        model.palette().subscribe(_ -> {
            Command command = commands.switchPalette();
            button.setGraphic(new FontIcon(command.icon()));
            button.setAccessibleText(command.title());
        });
        return button;
    }
}
