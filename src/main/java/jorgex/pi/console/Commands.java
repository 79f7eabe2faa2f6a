package jorgex.pi.console;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import jorgex.pi.agent.PiHome;
import jorgex.pi.console.look.Palette;
import jorgex.pi.console.review.Proposal;
import jorgex.pi.console.review.ReviewModel;
import jorgex.pi.console.review.ReviewView;
import jorgex.pi.console.review.SweepDialog;
import jorgex.pi.console.sync.Task;
import org.kordamp.ikonli.feather.Feather;

/** What can be asked of the shell just now. The palette, the shortcuts, the menus and the About box all read this. */
record Commands(Shell shell, ShellModel model) {
    static final KeyCombination SEARCH_KEYS = new KeyCodeCombination(KeyCode.K, KeyCombination.SHORTCUT_DOWN);

    List<Command> all() {
        List<Command> all = new ArrayList<>();
        for (Destination page : Destination.ALL) {
            String keys = "Shortcut+" + (all.size() + 1) % 10;
            all.add(new Command("Go to " + page.title(), page.icon(), keys, () -> shell.open(page.name())));
        }
        all.add(new Command("Review a sync", Feather.REFRESH_CW, "Shortcut+Shift+S", shell::reviewSync));
        all.add(new Command("Review an install", Feather.DOWNLOAD, () -> shell.review(Task.INSTALL)));
        all.add(new Command("Review an upgrade", Feather.ARROW_UP_CIRCLE, () -> shell.review(Task.UPGRADE)));
        all.add(new Command("Review a cleanup", Feather.WIND, () -> shell.review(Task.CLEANUP)));
        all.add(new Command("Review an uninstall", Feather.TRASH_2, () -> shell.review(Task.UNINSTALL)));
        all.add(new Command("Undo the latest change…", Feather.CORNER_UP_LEFT, "Shortcut+U", this::undoLatest));
        all.add(new Command("Tidy up…", Feather.TRASH, () -> SweepDialog.tidy(shell)));
        all.add(switchPalette());
        if (model.chosenPalette().getValue().isPresent()) {
            Runnable follow = () -> model.choosePalette(Optional.empty());
            all.add(new Command("Follow the system's light or dark", Feather.MONITOR, follow));
        }
        all.addAll(forAgentDirectory("Open agent directory "));
        all.addAll(forProject("Open project "));
        if (!isDemo()) {
            all.add(new Command("Try the demo", Feather.PLAY_CIRCLE, shell::tryDemo));
        } else if (model.canLeaveDemo()) {
            all.add(new Command("Leave the demo", Feather.LOG_OUT, model::leaveDemo));
        }
        all.add(new Command("Refresh", Feather.ROTATE_CW, "F5", shell::refresh));
        all.add(new Command("About JorgeX Pi", Feather.INFO, "F1", this::about));
        all.add(new Command(
                "Quit",
                Feather.POWER,
                "Shortcut+Q",
                () -> shell.scene().getWindow().hide()));
        return all;
    }

    /** The palette does not list itself, but it has keys too. */
    List<Command> withKeys() {
        List<Command> keyed = new ArrayList<>(all());
        keyed.addFirst(new Command("Search the commands", Feather.SEARCH, SEARCH_KEYS, this::search));
        keyed.removeIf(command -> !command.hasKeys());
        return keyed;
    }

    void runIfShortcut(KeyEvent key) {
        for (Command command : withKeys()) {
            if (command.keys().match(key)) {
                key.consume();
                command.action().run();
            }
        }
    }

    void search() {
        CommandPalette.open(shell.overlay(), all());
    }

    void about() {
        About.open(shell.overlay(), shell.workspace(), isDemo(), withKeys());
    }

    Command switchPalette() {
        boolean dark = model.palette().get() == Palette.DARK;
        return new Command(
                dark ? "Switch to light" : "Switch to dark",
                dark ? Feather.SUN : Feather.MOON,
                "Shortcut+Shift+L",
                model::switchPalette);
    }

    /** {@code opening} goes before the path of each recent one. */
    List<Command> forAgentDirectory(String opening) {
        if (isDemo()) {
            return List.of();
        }
        List<Command> commands = recent(opening, model.agentDirectories().getValue(), model::useAgentDirectory);
        commands.add(new Command(
                "Choose another agent directory…", Feather.HARD_DRIVE, "Shortcut+O", shell::chooseAgentDirectory));
        if (model.home().origin() == PiHome.Origin.CHOSEN) {
            Runnable reset = () -> model.useAgentDirectory(null);
            commands.add(new Command("Use the agent directory that Pi would", Feather.HOME, reset));
        }
        return commands;
    }

    List<Command> forProject(String opening) {
        if (isDemo()) {
            return List.of();
        }
        List<Command> commands = recent(opening, model.projects().getValue(), model::useProject);
        commands.add(new Command("Choose another project…", Feather.FOLDER, "Shortcut+Shift+O", shell::chooseProject));
        if (!model.home().project().equals(model.home().environment().workingDirectory())) {
            commands.add(new Command("Use the working directory", Feather.HOME, () -> model.useProject(null)));
        }
        return commands;
    }

    private List<Command> recent(String opening, Recents recents, Consumer<Path> open) {
        List<Command> commands = new ArrayList<>();
        for (Path directory : recents.earlier()) {
            String title = opening + model.home().environment().abbreviate(directory);
            commands.add(new Command(title, Feather.CLOCK, () -> open.accept(directory)));
        }
        return commands;
    }

    private boolean isDemo() {
        return model.demo().getValue();
    }

    private void undoLatest() {
        Proposal undo = Proposal.undo(
                shell.workspace().lifecycle().undoLatest(shell.workspace().chosenPi()));
        ReviewView.openDialog(shell.overlay(), new ReviewModel(shell.workspace(), undo));
    }
}
