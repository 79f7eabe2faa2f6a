package jorgex.pi.console;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Consumer;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.VBox;
import javafx.stage.DirectoryChooser;
import jorgex.pi.agent.Environment;
import jorgex.pi.agent.Printable;
import jorgex.pi.console.parts.Buttons;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.parts.Type;
import jorgex.pi.console.state.Load;
import jorgex.pi.console.state.Worker;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Shows a directory and why it is the one, with a menu to change it. */
final class DirectorySwitcher extends MenuButton {
    private final String role;
    private final Worker worker;
    private final Consumer<@Nullable Path> onSwitch;
    private final VBox words = new VBox();
    private final MenuItem choose = new MenuItem();
    private final MenuItem reset = new MenuItem();
    private final MenuItem copy = new MenuItem("Copy the path");

    /** {@code onSwitch} is given null when the user takes their choice back. */
    DirectorySwitcher(String role, Ikon icon, String resetting, Worker worker, Consumer<@Nullable Path> onSwitch) {
        this.role = role;
        this.worker = worker;
        this.onSwitch = onSwitch;
        choose.setText("Choose another " + role.toLowerCase(Locale.ROOT) + "…");
        reset.setText(resetting);
        reset.setOnAction(_ -> onSwitch.accept(null));
        getItems().addAll(choose, reset, copy);
        getStyleClass().add("switcher");
        setGraphic(Layout.row(10, new FontIcon(icon), words));
    }

    void show(Path directory, String reason, boolean isChosen, Environment environment) {
        String shown = environment.abbreviate(directory);
        words.getChildren().setAll(Layout.rigid(Type.CAPTION.line(role + " · " + reason)), Type.CODE.line(shown));
        setAccessibleText(role + ": " + shown + ", " + reason);
        setTooltip(new Tooltip(Printable.line(directory.toString())));
        reset.setVisible(isChosen);
        copy.setOnAction(_ -> Buttons.copy(directory.toString()));
        choose.setOnAction(_ -> worker.run(
                () -> Files.isDirectory(directory),
                exists -> browse(exists.equals(new Load.Ready<>(true)) ? directory.toFile() : null)));
    }

    void lock() {
        choose.setDisable(true);
        choose.setText("The demo stays in its own directories");
    }

    private void browse(@Nullable File start) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(role);
        chooser.setInitialDirectory(start);
        File chosen = chooser.showDialog(getScene().getWindow());
        if (chosen != null) {
            onSwitch.accept(chosen.toPath());
        }
    }
}
