package jorgex.pi.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import jorgex.pi.Sandbox;
import jorgex.pi.agent.Progress;
import jorgex.pi.agent.Snapshot;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FetcherTest {
    @Test
    void aFailureKeepsItsCauseAndHidesItsKeys(@TempDir Path scratch) {
        Sandbox home = new Sandbox(scratch);
        Path failing = home.write("../pi", """
                echo 'npm error 401 Unauthorized - GET https://me:hunter2@registry.example/a' >&2
                echo 'npm error command npm --token hunter2' >&2
                echo 'npm error _authToken = hunter2' >&2
                exit 1
                """);
        Fetcher fetcher = new Fetcher(
                new PiProgram(List.of("/bin/sh", failing.toString()), Map.of()), new Snapshot(home.home(), List.of()));

        assertThat(fetcher.fetch(List.of("npm:a"), Progress.NONE))
                .singleElement()
                .asString()
                .contains("401 Unauthorized")
                .doesNotContain("hunter2");
    }

    @Test
    void twoFetchesNeverOverlap(@TempDir Path scratch) {
        Sandbox home = new Sandbox(scratch);
        Path log = home.write("../log", "");
        Path slow = home.write("../pi", "echo begin >>\"$1\"; sleep 0.3; echo end >>\"$1\"");
        Fetcher fetcher = new Fetcher(
                new PiProgram(List.of("/bin/sh", slow.toString(), log.toString()), Map.of()),
                new Snapshot(home.home(), List.of()));

        var other = CompletableFuture.runAsync(() -> fetcher.fetch(List.of("npm:a"), Progress.NONE));
        fetcher.fetch(List.of("npm:b"), Progress.NONE);
        other.join();

        assertThat(log).hasContent("begin\nend\nbegin\nend");
    }
}
