package jorgex.pi.console.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import jorgex.pi.agent.FileState;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourcesTest {
    @Test
    void aLargeFileIsSharedOnlyWhileItsBytesAreTheSame(@TempDir Path scratch) throws IOException {
        Path file = Files.writeString(scratch.resolve("settings.json"), "a".repeat(40_000));
        FileTime written = Files.getLastModifiedTime(file);
        Sources sources = new Sources();

        FileState first = sources.read(file);
        assertThat(sources.read(file)).isSameAs(first);

        Files.setLastModifiedTime(Files.writeString(file, "b".repeat(40_000)), written);
        assertThat(sources.read(file).text()).startsWith("b");
        assertThat(sources.paths()).containsExactly(file);
    }
}
