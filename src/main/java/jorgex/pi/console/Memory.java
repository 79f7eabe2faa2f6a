package jorgex.pi.console;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import jorgex.pi.console.look.Palette;
import jorgex.pi.console.state.Load;
import jorgex.pi.scratch.Remembered;
import jorgex.pi.scratch.Remembered.Placement;
import jorgex.pi.scratch.RememberedFile;
import org.jspecify.annotations.Nullable;

/** Carries the user's choices between the shell's model and the file that outlives it. */
final class Memory {
    private final RememberedFile file;
    private final ShellModel model;
    private final ObjectProperty<Optional<Path>> piLocation;
    private @Nullable Placement window;
    private Runnable onFailure = () -> {};

    /** Puts what was remembered into the model. */
    Memory(RememberedFile file, Remembered state, ShellModel model) {
        this.file = file;
        this.model = model;
        this.window = state.window();
        this.piLocation = model.workspace().getValue().piLocation();
        piLocation.set(Optional.ofNullable(state.piLocation()));
        Destination.find(state.page()).ifPresent(model.destination()::set);
        model.choosePalette(Arrays.stream(Palette.values())
                .filter(palette -> nameOf(palette).equals(state.palette()))
                .findAny());
        model.recall(new Recents(state.agentDirectories()), new Recents(state.projects()));
    }

    /** From now on a choice is saved as it is made, since a console may be killed rather than closed. */
    void saveChoices(Runnable whenSavingFails) {
        onFailure = whenSavingFails;
        List.of(piLocation, model.chosenPalette(), model.agentDirectories(), model.projects())
                .forEach(choice -> choice.subscribe((_, _) -> save()));
    }

    void saveOnClosing(Placement last) {
        window = last;
        save();
    }

    private void save() {
        Remembered state = new Remembered(
                window,
                model.destination().get().name(),
                model.chosenPalette().getValue().map(Memory::nameOf).orElse(""),
                model.agentDirectories().getValue().all(),
                model.projects().getValue().all(),
                piLocation.get().orElse(null));
        Path agentDirectory = model.ownHome().directory();
        model.workspace().getValue().worker().run(() -> write(state, agentDirectory), answer -> {
            if (answer instanceof Load.Failed) {
                onFailure.run();
                onFailure = () -> {};
            }
        });
    }

    private Remembered write(Remembered state, Path agentDirectory) {
        try {
            file.write(state, agentDirectory);
            return state;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static String nameOf(Palette palette) {
        return palette.name().toLowerCase(Locale.ROOT);
    }
}
