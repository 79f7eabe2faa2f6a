package jorgex.pi.launcher;

import static jorgex.pi.launcher.Shell.LAUNCHER;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jorgex.pi.faults.LivedInHome;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A limit on the size of files stands in for a full disk, which only root could mount. */
class FullDiskIT {
    /** The answer goes through a pipe, which the limit does not reach. */
    private static final String LIMITED = "(ulimit -f \"$0\"; \"$@\" 2>&1; echo \"exit $?\") | cat";

    private LivedInHome home;
    private Shell shell;

    @BeforeEach
    void makeHome(@TempDir Path scratch) throws IOException {
        home = LivedInHome.in(scratch);
        shell = new Shell(scratch);
        home.sandbox().environment().variables().forEach(shell::export);
    }

    /** As room grows, the files that are written first fit and a later one does not. */
    @Test
    void aChangeIsRefusedWholeAndWorksOnceThereIsRoom() throws Exception {
        for (List<String> change : home.changes()) {
            if (List.of("upgrade", "tidy").contains(change.getFirst()) || change.contains("delete")) {
                assertThat(limitedTo(0, change)).as("it needs no room").endsWith("exit 0\n");
                continue;
            }
            Map<Path, String> before = home.files();
            String said = limitedTo(0, change);
            int blocks = 1;
            do {
                assertThat(said)
                        .as("%s", change)
                        .matches("/.* cannot be changed: File too large.\nCheck that the disk has room.*\nexit 1\n");
                assertThat(home.files()).as("%s", change).isEqualTo(before);
                said = limitedTo(blocks, change);
                blocks *= 4;
            } while (!said.endsWith("exit 0\n"));
        }
    }

    @Test
    void usageIsCountedWithoutItsCache() throws Exception {
        Map<Path, String> before = home.files();

        assertThat(limitedTo(0, List.of("usage")))
                .startsWith("1 session: 10 tokens")
                .endsWith("exit 0\n");
        assertThat(home.files()).isEqualTo(before);
    }

    @Test
    void anExportThatIsCutShortSaysSo() throws Exception {
        String script = "(ulimit -f 0; \"$0\" usage --csv 2>&1 >usage.csv; echo \"exit $?\") | cat";

        assertThat(shell.run("sh", "-c", script, LAUNCHER).out())
                .startsWith("Standard output cannot be written: File too large.\n")
                .endsWith("exit 3\n");
    }

    @Test
    void aReaderThatHasGoneIsNoFault() throws Exception {
        String script = "mkfifo pipe; : <pipe & exec >pipe; wait; \"$0\" usage --csv";

        assertThat(shell.run("sh", "-c", script, LAUNCHER)).isEqualTo(new Shell.Outcome(0, "", ""));
    }

    @Test
    void aPictureThatDoesNotFitLeavesTheOldOne() throws Exception {
        Path picture = Files.writeString(shell.directory().resolve("a.png"), "old");

        assertThat(limitedTo(1, List.of("console", "--screenshot", "a.png")))
                .matches("Cannot write .*a.png: File too large.*\nexit 1\n");
        assertThat(picture).hasContent("old");
        assertThat(shell.directory()).isDirectoryNotContaining("glob:**.tmp");
    }

    @Test
    void aDemoThatDoesNotFitSaysSo() throws Exception {
        assertThat(limitedTo(1, List.of("console", "--demo")))
                .matches("/.* cannot be changed: File too large.\nCheck that the disk has room.*\nexit 1\n");
    }

    private String limitedTo(int blocks, List<String> command) throws Exception {
        return shell.run(Stream.concat(Stream.of("sh", "-c", LIMITED, blocks, LAUNCHER), command.stream())
                        .toArray())
                .out();
    }
}
