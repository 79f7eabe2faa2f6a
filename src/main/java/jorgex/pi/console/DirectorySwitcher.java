package jorgex.pi.console;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import javafx.geometry.Side;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.VBox;
import jorgex.pi.agent.Environment;
import jorgex.pi.agent.Printable;
import jorgex.pi.console.parts.Buttons;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.parts.Type;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Shows a directory and why it is the one, with a menu to change it. The menu is made when it is asked for. */
final class DirectorySwitcher extends Button {
    private final String role;
    private final VBox words = new VBox();
    private String path = "";

    DirectorySwitcher(String role, Ikon icon, Supplier<List<Command>> choices) {
        this.role = role;
        getStyleClass().addAll("quiet", "switcher");
        setAccessibleRole(AccessibleRole.MENU_BUTTON);
        setGraphic(Layout.row(10, new FontIcon(icon), words, new FontIcon(Feather.CHEVRON_DOWN)));
        Buttons.explain(this, () -> path);
        setOnAction(_ -> showMenu(choices.get()));
    }

    void show(Path directory, String reason, Environment environment) {
        String shown = environment.abbreviate(directory);
        path = directory.toString();
        words.getChildren().setAll(Layout.rigid(Type.CAPTION.line(role + " · " + reason)), Type.CODE.line(shown));
        setAccessibleText(role + ": " + shown + ", " + reason);
    }

    private void showMenu(List<Command> choices) {
        ContextMenu menu = new ContextMenu();
        choices.forEach(choice -> menu.getItems().add(item(choice)));
        menu.getItems().add(item(new Command("Copy the path", Feather.COPY, () -> Buttons.copy(path))));
        menu.show(this, Side.BOTTOM, 0, 4);
    }

    private static MenuItem item(Command command) {
        MenuItem item = new MenuItem(Printable.line(command.title()), new FontIcon(command.icon()));
        item.setMnemonicParsing(false);
        item.setOnAction(_ -> command.action().run());
        return item;
    }
}
