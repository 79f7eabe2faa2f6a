package jorgex.pi.launcher;

import static jorgex.pi.launcher.Shell.DIST;
import static jorgex.pi.launcher.Shell.LAUNCHER;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import jorgex.pi.launcher.Shell.Outcome;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LauncherIT {
    private Shell shell;
    private Path here;

    @BeforeEach
    void openShell(@TempDir Path scratch) throws IOException {
        shell = new Shell(scratch);
        here = shell.directory();
    }

    @Test
    void needsOnlyHomeAndPath() throws Exception {
        assertAnswersFrom(DIST, shell.run(LAUNCHER, "models"));
        assertThat(here).isEmptyDirectory();
    }

    @Test
    void passesOnTheExitCode() throws Exception {
        Outcome bare = shell.run(LAUNCHER);

        assertThat(bare.exit()).isEqualTo(2);
        assertThat(bare.onlyRecord().at("/error/code").asString()).isEqualTo("USAGE");
    }

    @Test
    void showsHelpForBadUsageOnATerminal() throws Exception {
        String command = "\"$LAUNCHER\" >record.json";
        shell.export("LAUNCHER", LAUNCHER);
        Outcome onTerminal = OS.MAC.isCurrentOs()
                ? shell.run("script", "-q", "/dev/null", "sh", "-c", command)
                : shell.run("script", "-qc", command, "/dev/null");

        assertThat(onTerminal.out()).contains("Usage");
        assertThat(here.resolve("record.json")).content().contains("USAGE").hasLineCount(1);
    }

    @Test
    void findsItsRootThroughAChainOfLinks() throws Exception {
        Files.createSymbolicLink(here.resolve("linked bin"), LAUNCHER.getParent());
        Path bin = Files.createDirectory(here.resolve("my bin"));
        Files.createSymbolicLink(bin.resolve("relative"), Path.of("../linked bin/jorgex-pi"));
        Files.createSymbolicLink(here.resolve("jp"), bin.resolve("relative"));

        assertAnswersFrom(DIST, shell.run(here.resolve("jp"), "models"));
        assertAnswersFrom(DIST, shell.run("sh", "jp", "models"));
        shell.export("PATH", bin);
        assertAnswersFrom(DIST, shell.run("/bin/sh", "-c", "relative models"));
        // JUnit warns of a link that leads out of its temporary directory.
        Files.delete(here.resolve("linked bin"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "C", "xx_XX.UTF-8"})
    void readsPathsBeyondAsciiInAnyLocale(String locale) throws Exception {
        Path agent = Files.createDirectory(here.resolve("José's  日本 *"));
        Files.writeString(agent.resolve("settings.json"), "{\"packages\": [\"npm:jorgex-pi@1.0.0\"]}");
        shell.export("LANG", locale);

        var status = shell.run(LAUNCHER, "status", "--agent-dir", agent).onlyRecord();

        assertThat(status.at("/result/installation/state").asString()).isEqualTo("registered");
        assertThat(status.at("/result/permissions/path").asString()).startsWith(agent.toString());
    }

    @ParameterizedTest
    @ValueSource(strings = {"JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_LAUNCHER_DEBUG"})
    void ignoresOptionsMeantForOtherJavaPrograms(String variable) throws Exception {
        shell.export(variable, "-XX:+UseG1GC -verbose:class");

        assertAnswersFrom(DIST, shell.run(LAUNCHER, "models"));
    }

    @Test
    void saysNothingOfJvmFilesInTheWorkingDirectory() throws Exception {
        Files.writeString(here.resolve(".hotspotrc"), "+PrintVMOptions\n");
        Files.writeString(here.resolve(".hotspot_compiler"), "quiet\n");

        assertAnswersFrom(DIST, shell.run(LAUNCHER, "models"));
    }

    @Test
    void keepsItsCachesWhenCopiedElsewhere() throws Exception {
        Path copy = copyOfDist("Mes outils é");
        assertAnswersFrom(copy, shell.run(copy.resolve("bin/jorgex-pi"), "models"));

        // In this mode the JVM refuses to start without its cache.
        Files.writeString(copy.resolve("conf/jvm.options"), "\n-XX:AOTMode=on\n", StandardOpenOption.APPEND);
        assertAnswersFrom(copy, shell.run(copy.resolve("bin/jorgex-pi"), "models"));
        Files.delete(copy.resolve("cache/contract.aot"));
        assertAnswersFrom(copy, shell.run(copy.resolve("bin/jorgex-pi"), "models", "--project", here));
    }

    @Test
    void runsQuietlyWithAForeignDamagedOrMissingCache() throws Exception {
        Path copy = copyOfDist("copy");
        Path launcher = copy.resolve("bin/jorgex-pi");
        Path cache = copy.resolve("cache/contract.aot");

        Files.writeString(copy.resolve("conf/jvm.options"), "\n-XX:-UseCompressedOops\n", StandardOpenOption.APPEND);
        assertAnswersFrom(copy, shell.run(launcher, "models"));
        Files.delete(cache);
        assertAnswersFrom(copy, shell.run(launcher, "models"));
        Files.writeString(cache, "not a cache");
        assertAnswersFrom(copy, shell.run(launcher, "models"));
    }

    @Test
    void namesAColonInItsPathAsTheReasonItCannotStart() throws Exception {
        Path launcher = Files.createDirectories(here.resolve("a:b/bin")).resolve("jorgex-pi");
        Files.copy(LAUNCHER, launcher);

        Outcome outcome = shell.run(launcher, "models");

        assertThat(outcome.exit()).isEqualTo(3);
        assertThat(outcome.err()).contains("colon", "a:b").hasLineCount(1);
    }

    /** Unit tests run on a whole JDK, so they cannot see a module that the linked runtime lacks. */
    @Test
    void runtimeHoldsEveryModuleThatTheCodeUses() throws Exception {
        Path jdeps = Path.of(System.getProperty("java.home"), "bin/jdeps");
        Outcome used = shell.run(
                jdeps, "--list-deps", "--no-recursive", "--ignore-missing-deps", DIST.resolve("lib/jorgex-pi.jar"));
        Outcome linked = shell.run(DIST.resolve("runtime/bin/java"), "--list-modules");

        assertThat(used.out().lines().map(String::strip))
                .contains("java.base")
                .isSubsetOf(linked.out().replaceAll("@.*", "").lines().toList());
    }

    private Path copyOfDist(String name) throws Exception {
        Path copy = here.resolve(name);
        assertThat(shell.run("cp", "-pRP", DIST, copy).exit()).isZero();
        return copy;
    }

    private static void assertAnswersFrom(Path root, Outcome outcome) throws IOException {
        assertThat(outcome.onlyRecord().at("/package/root").asString())
                .isEqualTo(root.toRealPath().toString());
        assertThat(outcome.exit()).isZero();
    }
}
