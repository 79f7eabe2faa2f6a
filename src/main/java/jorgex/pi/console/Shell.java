package jorgex.pi.console;

import java.util.HashMap;
import java.util.Map;
import javafx.scene.Scene;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.BorderPane;
import jorgex.pi.console.look.Look;
import jorgex.pi.console.page.Host;
import jorgex.pi.console.page.Page;
import jorgex.pi.console.parts.Overlay;
import jorgex.pi.console.state.Workspace;
import jorgex.pi.console.sync.SyncPage;

/** The sidebar and the top bar around the open page. */
final class Shell implements Host {
    private final ShellModel model;
    private final Map<Destination, Page> pages = new HashMap<>();
    private final BorderPane main = new BorderPane();
    private final Overlay overlay;
    private final Scene scene;

    Shell(ShellModel model, double width, double height) {
        this.model = model;
        main.setTop(TopBar.of(model, this::refresh));
        overlay = new Overlay(new BorderPane(main, null, null, null, Sidebar.of(model)));
        scene = Look.scene(overlay, width, height, model.palette());
        model.destination().subscribe((_, _) -> refresh());
        model.workspace().subscribe((_, _) -> {
            pages.clear();
            refresh();
        });
        workspace().piLocation().subscribe((_, _) -> refresh());
        bindKeys();
        refresh();
    }

    Scene scene() {
        return scene;
    }

    /** Puts the current page in view, building it if need be, and has it read the files again. */
    void refresh() {
        Page page = currentPage();
        main.setCenter(page.view());
        page.refresh();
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
    public void reviewSync() {
        model.destination().set(Destination.named("sync"));
        ((SyncPage) currentPage()).reviewSync();
    }

    private Page currentPage() {
        return pages.computeIfAbsent(
                model.destination().get(), page -> page.builder().apply(this));
    }

    private void bindKeys() {
        bind("F5", this::refresh);
        bind("Shortcut+R", this::refresh);
        int number = 0;
        for (Destination destination : Destination.ALL) {
            bind("Shortcut+" + (++number % 10), () -> model.destination().set(destination));
        }
    }

    private void bind(String keys, Runnable action) {
        scene.getAccelerators().put(KeyCombination.valueOf(keys), () -> {
            if (!overlay.isShowing()) {
                action.run();
            }
        });
    }
}
