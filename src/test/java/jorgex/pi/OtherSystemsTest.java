package jorgex.pi;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.nio.file.FileSystem;
import jorgex.pi.agent.Environment;
import jorgex.pi.agent.PiHome;
import jorgex.pi.scratch.Remembered;
import jorgex.pi.scratch.RememberedFile;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.CsvSource;

/** The runner on in-memory file systems with the rules of macOS and of Windows. Both ignore case. */
@ParameterizedClass
@CsvSource({"Mac OS X, /Users/Zoë M, Library/Application Support", "Windows 11, C:\\Users\\Zoë M, AppData/Roaming"})
class OtherSystemsTest {
    private static final String SETTINGS =
            "{\r\n\t\"theme\": \"mine\",\r\n\t\"packages\": " + Sandbox.PACKAGES + "\r\n}";

    private final String ownSystem = System.getProperty("os.name");

    @Parameter(0)
    String system;

    @Parameter(1)
    String root;

    @Parameter(2)
    String configuration;

    private FileSystem disk;
    private Sandbox home;

    @BeforeEach
    void becomeThatSystem() {
        disk = Jimfs.newFileSystem(
                system.startsWith("Windows")
                        ? Configuration.windows()
                        : Configuration.osX().toBuilder()
                                .setAttributeViews("unix")
                                .build());
        home = new Sandbox(disk.getPath(root));
    }

    @AfterEach
    void restore() throws IOException {
        System.setProperty("os.name", ownSystem);
        disk.close();
    }

    @Test
    void syncsAnEmptyHomeAndCleansUp() {
        home.set(PiHome.VARIABLE, "");

        home.succeed("sync");
        assertThat(home.read("../home/.pi/agent/settings.json")).contains("defaultModel");
        assertThat(home.read("../home/.pi/agent/" + Sandbox.POLICY)).contains("permission");
        assertThat(home.succeed("sync").actions()).isEmpty();
        assertThat(home.run("check", "--json").out()).contains("\"check\":\"policy-unenforced\"");

        home.succeed("cleanup");
        assertThat(home.read("../home/.pi/agent/settings.json")).isNull();
        assertThat(home.read("../home/.pi/agent/" + Sandbox.POLICY)).isNull();
    }

    @Test
    void cleanupGivesTheBytesBackHoweverTheDirectoryIsSpelt() {
        home.write("../home/Pi/settings.json", SETTINGS);

        home.succeed("sync", "--agent-dir", "~/Pi");
        assertThat(home.read("../home/Pi/settings.json")).contains("\t\"defaultModel\"", "\"mine\"");
        assertThat(home.succeed("sync", "--agent-dir", "~/pi").actions()).isEmpty();

        home.succeed("cleanup", "--agent-dir", "~/PI");
        assertThat(home.read("../home/Pi/settings.json")).isEqualTo(SETTINGS);
        assertThat(home.read("../home/Pi/models.json")).isNull();
    }

    @Test
    void undoTakesASyncBack() {
        home.write("settings.json", SETTINGS);
        assertThat(home.succeed("sync").actions()).isNotEmpty();

        home.succeed("undo");

        assertThat(home.read("settings.json")).isEqualTo(SETTINGS);
    }

    @Test
    void keepsItsOwnFilesWhereTheSystemExpectsThem() {
        System.setProperty("os.name", system);
        Environment usual = home.environment();
        assertThat(RememberedFile.of(usual).path())
                .isEqualTo(home.path("../home/" + configuration + "/jorgex-pi/console.v1.json"));
        assertThat(usual.ours("XDG_CACHE_HOME", ".cache")).isEqualTo(home.path("../home/.cache/jorgex-pi"));

        Environment moved =
                home.set("XDG_CONFIG_HOME", root).set("XDG_CACHE_HOME", root).environment();
        assertThat(RememberedFile.of(moved).path()).isEqualTo(home.path("../jorgex-pi/console.v1.json"));
        assertThat(moved.ours("XDG_CACHE_HOME", ".cache")).isEqualTo(home.path("../jorgex-pi"));
    }

    @Test
    void remembersNothingInTheAgentDirectoryUnderAnotherCase() throws IOException {
        home.set("XDG_CONFIG_HOME", home.path("../AGENT").toString());

        RememberedFile.of(home.environment()).write(Remembered.NOTHING, home.path(""));

        assertThat(home.allFiles()).isEmpty();
    }
}
