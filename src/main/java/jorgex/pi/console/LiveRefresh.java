package jorgex.pi.console;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javafx.application.Platform;
import jorgex.pi.agent.PiHome;
import jorgex.pi.console.look.Tone;
import jorgex.pi.console.state.Load;
import jorgex.pi.console.state.Watcher;
import jorgex.pi.console.state.Workspace;
import org.jspecify.annotations.Nullable;

/** Refreshes the shell when something that its pages have read changes. */
final class LiveRefresh {
    private final Shell shell;
    private Set<Path> watched = Set.of();
    private boolean hasFailed;
    private volatile boolean isClosed;
    private @Nullable Watcher watcher;

    LiveRefresh(Shell shell) {
        this.shell = shell;
        shell.workspace().worker().idle().subscribe(idle -> {
            // Not from within the worker's own count of its jobs.
            if (idle) {
                Platform.runLater(this::keepUp);
            }
        });
    }

    synchronized void close() {
        isClosed = true;
        if (watcher != null) {
            watcher.close();
        }
    }

    private void keepUp() {
        Workspace workspace = shell.workspace();
        if (isClosed || !workspace.worker().idle().getValue()) {
            return;
        }
        Set<Path> paths = new HashSet<>(workspace.sources().paths());
        paths.addAll(alwaysFollowed(workspace.home()));
        paths.addAll(shell.currentPage().followedWhileShown());
        if (!hasFailed && !paths.equals(watched)) {
            watched = paths;
            workspace.worker().run(() -> watch(paths), this::watching);
        }
    }

    private static List<Path> alwaysFollowed(PiHome home) {
        return List.of(
                home.settings(),
                home.models(),
                home.policy(),
                home.themes(),
                home.records(),
                home.history(),
                home.policyBackups(),
                home.project().resolve(".pi/settings.json"),
                home.project().resolve(".pi/themes"));
    }

    private synchronized boolean watch(Set<Path> paths) {
        try {
            if (!isClosed) {
                if (watcher == null) {
                    watcher = new Watcher(() -> Platform.runLater(shell::refresh));
                }
                watcher.watch(paths);
            }
            return true;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private void watching(Load<Boolean> answer) {
        hasFailed = answer instanceof Load.Failed;
        if (hasFailed) {
            shell.announce(Tone.WARNING, "The system will watch no more files. Press F5 to see outside edits.");
        }
        // Nobody was listening between the page's reading and now.
        shell.refresh();
    }
}
