package jorgex.pi.console;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.stage.Stage;
import jorgex.pi.agent.PiHome;
import jorgex.pi.console.look.Look;
import jorgex.pi.console.look.Tone;
import jorgex.pi.console.page.Host;
import jorgex.pi.console.page.Page;
import jorgex.pi.console.parts.Choosers;
import jorgex.pi.console.parts.Overlay;
import jorgex.pi.console.state.Load;
import jorgex.pi.console.state.Workspace;
import jorgex.pi.console.sync.SyncPage;
import jorgex.pi.console.sync.Task;
import org.jspecify.annotations.Nullable;

/** The sidebar and the top bar around the open page. */
final class Shell implements Host {
    private final ShellModel model;
    private final Map<String, Page> pages = new HashMap<>();
    private final Deck deck = new Deck();
    private final BorderPane main = new BorderPane(deck);
    private final Overlay overlay;
    private final Scene scene;
    private @Nullable LiveRefresh live;
    private boolean isClosed;

    Shell(ShellModel model, double width, double height) {
        this.model = model;
        BorderPane frame = new BorderPane(main);
        overlay = new Overlay(frame, this::refresh);
        // First, so that the page reads its files while the rest is built.
        refresh();
        Commands commands = commands();
        main.setTop(TopBar.of(model, commands));
        frame.setLeft(Sidebar.of(model, commands));
        scene = Look.scene(overlay, width, height, model.palette());
        model.destination().subscribe((_, _) -> refresh());
        model.workspace().subscribe((_, _) -> {
            // Whatever they offer would be done to the home that was open before.
            pages.clear();
            overlay.dismissToast();
            overlay.close();
            refresh();
            deck.dropUnseen();
        });
        model.palette().subscribe((_, _) -> deck.dropUnseen());
        model.workspace().flatMap(Workspace::piLocation).subscribe((_, _) -> refresh());
        scene.addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (!overlay.isShowing() && (key.isShortcutDown() || key.getCode().isFunctionKey())) {
                commands.runIfShortcut(key);
            }
        });
    }

    Scene scene() {
        return scene;
    }

    /** Starts all that the first frame can do without. */
    void comeAlive(Stage stage) {
        if (isClosed) {
            return;
        }
        live = new LiveRefresh(this);
        workspace().worker().run(EyeMark::icons, answer -> {
            if (answer instanceof Load.Ready<List<Image>>(List<Image> icons)) {
                stage.getIcons().setAll(icons);
            }
        });
        // Some changes send no word: a program put on PATH, or a file on a network drive.
        stage.focusedProperty().subscribe((_, focused) -> {
            if (focused) {
                refresh();
            }
        });
    }

    /** Builds, loads and paints the other pages out of sight, so that a first visit is as quick as any other. */
    void rehearse(Runnable whenDone) {
        Steps steps = new Steps(this);
        for (Destination destination : Destination.ALL) {
            steps.then(() -> prepare(destination))
                    .then(() -> deck.rehearse(page(destination).view()));
        }
        steps.then(whenDone).start();
    }

    private void prepare(Destination destination) {
        if (!pages.containsKey(destination.name())) {
            page(destination).prepare();
        }
    }

    Commands commands() {
        return new Commands(this, model);
    }

    boolean isClosed() {
        return isClosed;
    }

    void close() {
        isClosed = true;
        overlay.dismissToast();
        if (live != null) {
            live.close();
        }
    }

    /** Puts the current page in view, building it if need be, and has it read the files again. */
    void refresh() {
        if (!isClosed) {
            Page page = currentPage();
            deck.show(page.view());
            page.refresh();
        }
    }

    @Override
    public Workspace workspace() {
        return model.workspace().getValue();
    }

    @Override
    public Overlay overlay() {
        return overlay;
    }

    @Override
    public void open(String page) {
        model.destination().set(Destination.named(page));
    }

    @Override
    public void reviewSync() {
        review(Task.SYNC);
    }

    void review(Task task) {
        open("sync");
        ((SyncPage) currentPage()).review(task);
    }

    @Override
    public void chooseAgentDirectory() {
        Choosers.directory(
                "Agent directory", model.home().directory(), main, workspace().worker(), model::useAgentDirectory);
    }

    void chooseProject() {
        Choosers.directory("Project", model.home().project(), main, workspace().worker(), model::useProject);
    }

    @Override
    public void tryDemo() {
        Workspace own = workspace();
        own.worker().run(() -> Demo.open(own.product(), own.clock(), own.home().environment()), answer -> {
            if (answer instanceof Load.Ready<PiHome>(PiHome throwaway)) {
                model.enterDemo(throwaway);
            } else {
                announce(Tone.DANGER, "The demo could not be made. Check that the temporary directory is writable.");
            }
        });
    }

    Page currentPage() {
        return page(model.destination().get());
    }

    private Page page(Destination destination) {
        return pages.computeIfAbsent(
                destination.name(), _ -> destination.builder().apply(this));
    }
}
