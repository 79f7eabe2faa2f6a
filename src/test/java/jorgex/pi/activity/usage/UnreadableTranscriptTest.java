package jorgex.pi.activity.usage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.ZoneOffset;
import java.util.List;
import jorgex.pi.Sandbox;
import jorgex.pi.agent.Progress;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.faults.Unprivileged;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(Unprivileged.class)
class UnreadableTranscriptTest {
    @Test
    void isToldOfAndCountsOnceItCanBeRead(@TempDir Path scratch) throws IOException {
        Sandbox home = new Sandbox(scratch);
        Path transcript = home.write("sessions/--p--/a.jsonl", "{\"type\":\"session\",\"cwd\":\"/p\"}\n");

        Files.setPosixFilePermissions(transcript, PosixFilePermissions.fromString("---------"));
        assertThat(usageOf(home).unreadable()).isOne();

        Files.setPosixFilePermissions(transcript, PosixFilePermissions.fromString("rw-------"));
        assertThat(usageOf(home).totals().sessions()).isOne();
    }

    private static Usage usageOf(Sandbox home) {
        return Usage.of(new Snapshot(home.home(), List.of()), ZoneOffset.UTC, Progress.NONE);
    }
}
