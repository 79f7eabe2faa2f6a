package jorgex.pi.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.List;
import jorgex.pi.Sandbox;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RunnerTest {
    private Sandbox home;

    @BeforeEach
    void makeHome(@TempDir Path scratch) {
        home = new Sandbox(scratch);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "SYNC",
                "--json sync",
                "sync extra",
                "sync --agent-dir=",
                "undo latest",
                "@file",
                "status --dry-run"
            })
    void badUsageIsOneRecordAndChangesNothing(String line) {
        Sandbox.Answer answer = home.run(line.isEmpty() ? new String[0] : line.split(" "));

        assertThat(answer.exit()).isEqualTo(2);
        assertThat(answer.errorCode()).isEqualTo("USAGE");
        assertThat(answer.out()).hasLineCount(1);
        assertThat(answer.err()).isEmpty();
        assertThat(home.allFiles()).isEmpty();
    }

    @Test
    void helpDoesNotRunTheCommand() {
        assertThat(home.succeed("--help").out()).contains("cleanup", "ownership");
        assertThat(home.succeed("sync", "--help").out()).contains("--keep-model");
        assertThat(home.succeed("--version").out()).isEqualTo("jorgex-pi " + Sandbox.PRODUCT.version() + "\n");
        assertThat(home.allFiles()).isEmpty();
    }

    @Test
    void theShortcutPastPicocliAnswersAsPicocliDoes() {
        for (String command : Runner.CONTRACT_COMMANDS) {
            Sandbox.Answer shortcut = home.run(command, "--json");
            home.succeed("cleanup");
            Sandbox.Answer parsed = home.run(command, "--project", ".");
            home.succeed("cleanup");

            assertThat(shortcut).isEqualTo(parsed);
        }
    }

    @Test
    void aHomeThatIsNotAbsoluteIsAnInternalError() {
        Sandbox.Answer answer = home.set("HOME", "").run("status");

        assertThat(answer.exit()).isEqualTo(3);
        assertThat(answer.json().at("/error/message").asString()).isEqualTo("HOME must be an absolute path.");
    }

    @Test
    void anAnswerOverTheBoundIsReplaced() {
        Sandbox.Answer answer = home.set("ENGRAM_BIN", "/" + "x".repeat(70_000)).run("status");

        assertThat(answer.exit()).isEqualTo(3);
        assertThat(answer.errorCode()).isEqualTo("OUTPUT_LIMIT");
    }

    @Test
    void aLibraryThatCannotLoadIsOneRecord() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        InstantSource broken = () -> {
            throw new UnsatisfiedLinkError();
        };
        Streams streams = new Streams(out, new PrintStream(out, true, UTF_8), false, false);

        int exit = new Runner(Sandbox.PRODUCT.root(), home.environment(), streams, broken.withZone(ZoneOffset.UTC))
                .run(List.of("work"));

        assertThat(exit).isEqualTo(3);
        assertThat(out.toString(UTF_8)).hasLineCount(1).contains("INTERNAL", "UnsatisfiedLinkError");
    }

    @Test
    void noWindowOpensOnAProjectThatIsNotThere() {
        Sandbox.Answer answer = home.run("console", "--project", "typo");

        assertThat(answer.exit()).isEqualTo(1);
        assertThat(answer.err()).contains("typo is not a directory", "Check the spelling of --project");
    }
}
