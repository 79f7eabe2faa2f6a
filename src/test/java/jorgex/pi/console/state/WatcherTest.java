package jorgex.pi.console.state;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WatcherTest {
    private final Semaphore changes = new Semaphore(0);
    private Watcher watcher;

    @TempDir
    Path root;

    @BeforeEach
    void start() throws IOException {
        watcher = new Watcher(changes::release);
    }

    @AfterEach
    void stop() {
        watcher.close();
    }

    @Test
    void hearsAFileBeingWrittenReplacedAndDeleted() throws Exception {
        Path settings = write("agent/settings.json");
        Path replacement = write("agent/settings.tmp");
        watcher.watch(Set.of(settings));

        hears(() -> write("agent/settings.json"));
        hears(() -> Files.move(replacement, settings, ATOMIC_MOVE));
        hears(() -> write("agent/settings.json"));
        hears(() -> Files.deleteIfExists(settings));
    }

    @Test
    void followsAChainOfLinksAndALinkThatIsPointedElsewhere() throws Exception {
        write("dotfiles/one/pi.json");
        write("dotfiles/two/pi.json");
        Files.createDirectory(root.resolve("real-agent"));
        link("agent", "real-agent");
        link("dotfiles/current", "one");
        link("real-agent/settings.json", "../dotfiles/current/pi.json");
        watcher.watch(Set.of(root.resolve("agent/settings.json")));

        hears(() -> write("dotfiles/one/pi.json"));
        hears(() -> Files.move(link("dotfiles/next", "two"), root.resolve("dotfiles/current"), ATOMIC_MOVE));
        hears(() -> write("dotfiles/two/pi.json"));
        ignores(() -> write("dotfiles/one/pi.json"));
    }

    @Test
    void hearsDirectoriesAppearAndVanishOnTheWay() throws Exception {
        watcher.watch(Set.of(root.resolve("pi/agent/themes")));

        hears(() -> Files.createDirectories(root.resolve("pi/agent/themes")));
        hears(() -> write("pi/agent/themes/new.json"));
        hears(() -> Files.move(root.resolve("pi"), root.resolve("gone")));
        ignores(() -> write("gone/agent/themes/new.json"));
        hears(() -> Files.move(root.resolve("gone"), root.resolve("pi")));
        hears(() -> write("pi/agent/themes/new.json"));
    }

    @Test
    void followsTheLinksInADirectoryAndSurvivesALoop() throws Exception {
        write("dotfiles/mine.json");
        Files.createDirectory(root.resolve("themes"));
        link("themes/mine.json", "../dotfiles/mine.json");
        link("themes/loop.json", "loop.json");
        watcher.watch(Set.of(root.resolve("themes")));

        hears(() -> write("dotfiles/mine.json"));
    }

    @Test
    void ignoresSessionsLocksAndLogs() throws Exception {
        watcher.watch(Set.of(write("agent/settings.json")));

        ignores(() -> {
            write("agent/sessions/project/today.jsonl");
            write("agent/pi-debug.log");
            return Files.createDirectory(root.resolve("agent/settings.json.lock"));
        });
        hears(() -> write("agent/settings.json"));
    }

    /** Waits for quiet too, so that a late word of this edit cannot stand in for the next. */
    private void hears(Callable<?> edit) throws Exception {
        edit.call();
        assertThat(changes.tryAcquire(30, SECONDS)).isTrue();
        while (changes.tryAcquire(100, MILLISECONDS)) {
            changes.drainPermits();
        }
    }

    private void ignores(Callable<?> edit) throws Exception {
        edit.call();
        assertThat(changes.tryAcquire(250, MILLISECONDS)).isFalse();
    }

    private Path write(String name) throws IOException {
        Files.createDirectories(root.resolve(name).getParent());
        return Files.writeString(root.resolve(name), "{}");
    }

    private Path link(String name, String target) throws IOException {
        return Files.createSymbolicLink(root.resolve(name), Path.of(target));
    }
}
