package jorgex.pi.console;

import java.nio.file.Path;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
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
    private final ObjectProperty<Optional<Palette>> chosenPalette = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Recents> agentDirectories = new SimpleObjectProperty<>(Recents.NONE);
    private final ObjectProperty<Recents> projects = new SimpleObjectProperty<>(Recents.NONE);
    private final BooleanProperty demo;
    private Palette systemPalette;
    private @Nullable Workspace beforeDemo;

    ShellModel(Workspace workspace, Destination destination, Palette palette, boolean demo) {
        this.workspace = new SimpleObjectProperty<>(workspace);
        this.destination = new SimpleObjectProperty<>(destination);
        this.palette = new SimpleObjectProperty<>(palette);
        this.systemPalette = palette;
        this.demo = new SimpleBooleanProperty(demo);
        recall(Recents.NONE, Recents.NONE);
    }

    ObservableValue<Workspace> workspace() {
        return workspace;
    }

    ObjectProperty<Destination> destination() {
        return destination;
    }

    ObjectProperty<Palette> palette() {
        return palette;
    }

    /** Empty while the colours follow the system. */
    ObservableValue<Optional<Palette>> chosenPalette() {
        return chosenPalette;
    }

    ObservableValue<Recents> agentDirectories() {
        return agentDirectories;
    }

    ObservableValue<Recents> projects() {
        return projects;
    }

    /** A demo promises to touch nothing real, so it cannot be pointed at another directory. */
    ObservableValue<Boolean> demo() {
        return demo;
    }

    PiHome home() {
        return workspace.get().home();
    }

    /** The home that is open, or that will be again once the demo is left. */
    PiHome ownHome() {
        return beforeDemo == null ? home() : beforeDemo.home();
    }

    void switchPalette() {
        choosePalette(Optional.of(palette.get().opposite()));
    }

    void choosePalette(Optional<Palette> choice) {
        chosenPalette.set(choice);
        palette.set(choice.orElse(systemPalette));
    }

    void systemPrefers(Palette preferred) {
        systemPalette = preferred;
        choosePalette(chosenPalette.get());
    }

    /** Lists these behind the directories that are open. */
    void recall(Recents earlierAgentDirectories, Recents earlierProjects) {
        agentDirectories.set(earlierAgentDirectories.opening(home().directory()));
        projects.set(earlierProjects.opening(home().project()));
    }

    /** Null goes back to the directory that Pi would use. */
    void useAgentDirectory(@Nullable Path directory) {
        PiHome usual = PiHome.resolve(home().environment(), null, text(home().project()));
        open(
                usual.directory().equals(directory)
                        ? usual
                        : PiHome.resolve(home().environment(), text(directory), text(home().project())));
    }

    /** Null goes back to the working directory. */
    void useProject(@Nullable Path project) {
        boolean chosen = home().origin() == PiHome.Origin.CHOSEN;
        open(PiHome.resolve(home().environment(), chosen ? text(home().directory()) : null, text(project)));
    }

    void enterDemo(PiHome throwaway) {
        if (!demo.get()) {
            Workspace own = workspace.get();
            beforeDemo = own;
            demo.set(true);
            workspace.set(new Workspace(own.product(), throwaway, own.clock(), own.worker()));
        }
    }

    /** A console that was started as a demo has nowhere to go back to. */
    boolean canLeaveDemo() {
        return beforeDemo != null;
    }

    void leaveDemo() {
        Workspace own = beforeDemo;
        if (own != null) {
            beforeDemo = null;
            demo.set(false);
            workspace.set(own);
        }
    }

    private void open(PiHome home) {
        if (!demo.get() && !home.equals(home())) {
            workspace.set(workspace.get().on(home));
            recall(agentDirectories.getValue(), projects.getValue());
        }
    }

    private static @Nullable String text(@Nullable Path path) {
        return path == null ? null : path.toString();
    }
}
