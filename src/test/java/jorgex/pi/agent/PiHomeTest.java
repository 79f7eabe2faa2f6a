package jorgex.pi.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PiHomeTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                   | /home/u/.pi/agent
            ~                    | /home/u
            ~/a/../b             | /home/u/b
            ~bob/a               | /code/~bob/a
            rel/a                | /code/rel/a
            ' '                  | '/code/ '
            file:///srv/my%20pi  | /srv/my pi
            file://localhost/pi  | /pi
            ~\\a                 | /code/~\\a
            """)
    void theVariableIsReadAsPiReadsIt(String variable, String expected) {
        Environment environment =
                new Environment(Map.of("HOME", "/home/u", PiHome.VARIABLE, variable), Path.of("/code"), "/account");

        assertThat(PiHome.resolve(environment, null, null).directory()).hasToString(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                | C:\\Users\\u\\.pi\\agent
            ~\\a              | C:\\Users\\u\\a
            ~/a/b             | C:\\Users\\u\\a\\b
            rel\\a            | C:\\work\\rel\\a
            /d/pi             | d:\\pi
            /mnt/d/pi         | d:\\pi
            /cygdrive/d/pi    | d:\\pi
            file:///D:/pi     | D:\\pi
            file://nas/s/pi   | \\\\nas\\s\\pi
            \\\\nas\\s\\pi    | \\\\nas\\s\\pi
            """)
    void windowsHasItsOwnSpellings(String variable, String expected) throws IOException {
        try (FileSystem windows = Jimfs.newFileSystem(Configuration.windows())) {
            Map<String, String> variables =
                    Map.of("USERPROFILE", "C:\\Users\\u", "HOME", "C:\\other", PiHome.VARIABLE, variable);
            Environment environment = new Environment(variables, windows.getPath("C:\\work"), "");

            assertThat(PiHome.resolve(environment, null, null).directory()).hasToString(expected);
        }
    }

    @Test
    void aFileUrlOfAnotherHostIsNotTakenForALocalPath() {
        Environment environment = new Environment(Map.of("HOME", "/home/u"), Path.of("/code"), "");

        assertThatIllegalStateException()
                .isThrownBy(() -> PiHome.resolve(environment, "file://nas/pi", null))
                .withMessageContaining("file://nas/pi");
    }

    @Test
    void onlyWindowsIgnoresTheCaseOfAVariable() throws IOException {
        Map<String, String> variables = Map.of("UserProfile", "C:\\Users\\u", "pi_coding_agent_dir", "~/mine");
        try (FileSystem windows = Jimfs.newFileSystem(Configuration.windows())) {
            Environment environment = new Environment(variables, windows.getPath("C:\\work"), "C:\\account");
            PiHome home = PiHome.resolve(environment, null, null);

            assertThat(home.directory()).hasToString("C:\\Users\\u\\mine");
            assertThat(home.nameOf(home.policy())).isEqualTo("extensions/pi-permission-system/config.json");
            assertThat(environment.abbreviate(windows.getPath("c:\\users\\U\\a")))
                    .isEqualTo("~\\a");
        }
        assertThat(PiHome.resolve(new Environment(variables, Path.of("/code"), "/account"), null, null)
                        .directory())
                .hasToString("/account/.pi/agent");
    }
}
