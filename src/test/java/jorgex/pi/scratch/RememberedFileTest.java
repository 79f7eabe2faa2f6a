package jorgex.pi.scratch;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import jorgex.pi.agent.Environment;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RememberedFileTest {
    private static final Remembered STATE = new Remembered(
            new Remembered.Placement(-20, 40, 1000, 700, true),
            "sync",
            "light",
            List.of(Path.of("/a/año"), Path.of("/b")),
            List.of(Path.of("/my \"app\"")),
            Path.of("/opt/pi"));

    @TempDir
    Path root;

    @Test
    void givesBackWhatItWasGivenAndKeepsALink() throws IOException {
        Path real = Files.writeString(root.resolve("dotfile.json"), "");
        RememberedFile file = new RememberedFile(Files.createSymbolicLink(root.resolve("console.json"), real));

        file.write(STATE, root.resolve("agent"));

        assertThat(file.read()).isEqualTo(STATE);
        assertThat(file.path()).isSymbolicLink();
        assertThat(root.toFile().list()).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "{\"schemaVersion\": 1, \"page\": ",
                "[]",
                "{\"schemaVersion\": 2, \"page\": \"sync\"}",
                "{\"schemaVersion\": 1, \"page\": 3, \"window\": [], \"projects\": [1, \"relative\"], \"piLocation\": {}}",
                "{\"schemaVersion\": 1, \"projects\": [\"/a\\u0000\"]}"
            })
    void forgetsWhatItCannotUnderstand(String text) throws IOException {
        Path damaged = Files.writeString(root.resolve("console.json"), text);

        assertThat(new RememberedFile(damaged).read()).isEqualTo(Remembered.NOTHING);
    }

    @Test
    void neverWritesInTheAgentDirectoryEvenByAnotherName() throws IOException {
        Path agent = Files.createDirectory(root.resolve("agent"));
        Path configuration = Files.createSymbolicLink(root.resolve("config"), agent);

        new RememberedFile(configuration.resolve("jorgex-pi/console.v1.json")).write(STATE, agent);

        assertThat(agent).isEmptyDirectory();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void liesInThePlatformsConfigurationDirectory() throws IOException {
        assertThat(pathFor(root, Map.of("HOME", "/me", "XDG_CONFIG_HOME", "/xdg")))
                .isEqualTo("/xdg/jorgex-pi/console.v1.json");
        assertThat(pathFor(root, Map.of("HOME", "/me", "XDG_CONFIG_HOME", "relative")))
                .isEqualTo("/me/.config/jorgex-pi/console.v1.json");
        try (FileSystem windows = Jimfs.newFileSystem(Configuration.windows())) {
            assertThat(pathFor(windows.getPath("C:\\work"), Map.of("APPDATA", "C:\\Roaming")))
                    .isEqualTo("C:\\Roaming\\jorgex-pi\\console.v1.json");
        }
    }

    private static String pathFor(Path workingDirectory, Map<String, String> variables) {
        return RememberedFile.of(new Environment(variables, workingDirectory, ""))
                .path()
                .toString();
    }
}
