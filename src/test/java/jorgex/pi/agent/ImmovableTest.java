package jorgex.pi.agent;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImmovableTest {
    @Test
    void aFileThatComesAndGoesIsNotTakenForAManagedOne(@TempDir Path scratch) throws Exception {
        Path directory = scratch.resolve("extensions");
        Path file = directory.resolve("config.json");
        try (ExecutorService thread = Executors.newSingleThreadExecutor()) {
            Future<?> otherWriter = thread.submit(() -> {
                for (int round = 0; round < 2000; round++) {
                    Files.createDirectory(directory);
                    Files.createFile(file);
                    Files.delete(file);
                    Files.delete(directory);
                }
                return null;
            });
            do {
                assertThat(Immovable.reason(file)).isNull();
            } while (!otherWriter.isDone());
            otherWriter.get();
        }
    }
}
