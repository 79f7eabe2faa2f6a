package jorgex.pi.console;

import java.nio.file.Path;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import jorgex.pi.agent.PiHome;
import jorgex.pi.console.look.Palette;
import jorgex.pi.console.state.Workspace;
import org.jspecify.annotations.Nullable;

/** Which home is open, on which page, in which colours. */
final class ShellModel {
    private final ObjectProperty<Workspace> workspace;
    private final ObjectProperty<Destination> destination;
    private final ObjectProperty<Palette> palette;
    private final boolean demo;

    ShellModel(Workspace workspace, Destination destination, Palette palette, boolean demo) {
        this.workspace = new SimpleObjectProperty<>(workspace);
        this.destination = new SimpleObjectProperty<>(destination);
        this.palette = new SimpleObjectProperty<>(palette);
        this.demo = demo;
    }

    ObservableValue<Workspace> workspace() {
        return workspace;
    }

    ObjectProperty<Destination> destination() {
        return destination;
    }

    ObservableValue<Palette> palette() {
        return palette;
    }

    /** A demo promises to touch nothing real, so it cannot be pointed at another directory. */
    boolean isDemo() {
        return demo;
    }

    PiHome home() {
        return workspace.get().home();
    }

    void switchPalette() {
        palette.set(palette.get().opposite());
    }

    /** Null goes back to the directory that Pi would use. */
    void useAgentDirectory(@Nullable Path directory) {
        open(PiHome.resolve(home().environment(), text(directory), text(home().project())));
    }

    /** Null goes back to the working directory. */
    void useProject(@Nullable Path project) {
        boolean chosen = home().origin() == PiHome.Origin.CHOSEN;
        open(PiHome.resolve(home().environment(), chosen ? text(home().directory()) : null, text(project)));
    }

    private void open(PiHome home) {
        if (!home.equals(home())) {
            workspace.set(workspace.get().on(home));
        }
    }

    private static @Nullable String text(@Nullable Path path) {
        return path == null ? null : path.toString();
    }
}
