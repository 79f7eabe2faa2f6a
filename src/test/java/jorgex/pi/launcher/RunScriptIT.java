package jorgex.pi.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import jorgex.pi.launcher.Shell.Outcome;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** When ./run builds. The scripts are the real ones; Maven is a stand-in that counts its builds. */
class RunScriptIT {
    private static final String MAVEN = """
            #!/bin/sh
            echo "noise from Maven"
            echo build >>builds
            grep -q broken src/main/Source.java && exit 1
            grep -q slow src/main/Source.java && sleep 1
            mkdir -p target/dist/bin
            cp launcher target/dist/bin/jorgex-pi
            for word; do
              case $word in -Ddist.fingerprint=*) echo "${word#*=}" >target/dist.fingerprint ;; esac
            done
            """;

    private Shell shell;
    private Path project;
    private Path run;
    private Path source;

    @BeforeEach
    void layOutAProject(@TempDir Path scratch) throws IOException {
        shell = new Shell(scratch);
        shell.export("JAVA_HOME", System.getProperty("java.home"));
        project = scratch.resolve("my project");
        for (String script : List.of("run", "scripts/build", "scripts/common.sh")) {
            write(script, Files.readString(Path.of(script)));
        }
        write("mvnw", MAVEN);
        write("launcher", "#!/bin/sh\nprintf '%s|' \"$(pwd -P)\" \"$@\"\n");
        source = write("src/main/Source.java", "first");
        run = project.resolve("run");
    }

    @Test
    void buildsOnStderrThenRunsInTheCallersDirectory() throws Exception {
        Outcome outcome = shell.run(run, "sync", "two words");

        assertThat(outcome.out()).isEqualTo(shell.directory() + "|sync|two words|");
        assertThat(outcome.err()).contains("noise from Maven");
    }

    @Test
    void opensTheConsoleWhenGivenNoArguments() throws Exception {
        assertThat(shell.run(run).out()).endsWith("|console|");
    }

    @Test
    void goesByContentNotByTime() throws Exception {
        FileTime past = FileTime.fromMillis(0);
        Files.setLastModifiedTime(source, past);
        shell.run(run);

        Files.writeString(source, "first");
        assertThat(shell.run(run).err()).isEmpty();
        assertThat(builds()).isEqualTo(1);

        Files.setLastModifiedTime(Files.writeString(source, "other"), past);
        shell.run(run);
        assertThat(builds()).isEqualTo(2);
    }

    @Test
    void doesNotRunTheOldProgramAfterAFailedBuild() throws Exception {
        shell.run(run);
        Files.writeString(source, "broken");

        Outcome outcome = shell.run(run);

        assertThat(outcome.exit()).isEqualTo(3);
        assertThat(outcome.out()).isEmpty();
    }

    @Test
    void severalAtOnceShareOneBuild() throws Exception {
        Files.writeString(source, "slow");
        Callable<Outcome> status = () -> shell.run(run, "status");

        try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
            for (var outcome : threads.invokeAll(Collections.nCopies(3, status))) {
                assertThat(outcome.get().out()).endsWith("|status|");
            }
        }
        assertThat(builds()).isEqualTo(1);
    }

    @Test
    void takesOverTheLockOfAKilledBuild() throws Exception {
        String endedProcess = shell.run("sh", "-c", "printf $$").out();
        Path lock = Files.createDirectory(project.resolve("target")).resolve("build.lock");
        Files.createSymbolicLink(lock, Path.of(endedProcess));

        assertThat(shell.run(run).exit()).isZero();
        assertThat(Files.isSymbolicLink(lock)).isFalse();
    }

    private int builds() throws IOException {
        return Files.readAllLines(project.resolve("builds")).size();
    }

    private Path write(String name, String content) throws IOException {
        Path file = project.resolve(name);
        Files.createDirectories(file.getParent());
        Files.writeString(file, content);
        return Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-xr-x"));
    }
}
