package jorgex.pi.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import jorgex.pi.Sandbox;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Probes against stand-ins for Pi that misbehave. Each notes its processes, so that none is seen to be left. */
class ProbeTest {
    private static final String ANSWER = """
            echo '{"id":"other","type":"response","success":false}'; echo 'not JSON jorgex-pi-1'
            echo '{"id":"jorgex-pi-1","type":"response","success":true,"data":{"model":{"provider":"p","id":"m"}}}'
            """;

    private Sandbox home;

    @BeforeEach
    void makeHome(@TempDir Path scratch) {
        home = new Sandbox(scratch)
                .set("PATH", "/usr/bin:/bin")
                .set("PIDS", scratch.resolve("pids").toString());
        home.write("../pi/package.json", "{\"name\": \"@earendil-works/pi-coding-agent\", \"version\": \"1.11.0\"}");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "sleep 300 & echo $! >>$PIDS; wait                                   | 3 | did not answer within 2 s",
                "sleep 300 & echo $! >>$PIDS; exit 0                                 | 3 | ended without an answer",
                "setsid sleep 300 & echo $! >>$PIDS; exit 1                          | 3 | ended without an answer",
                "exec >&-; sleep 300 & echo $! >>$PIDS; wait                         | 3 | ended without an answer",
                "echo 'Error: no such thing' >&2; exit 1                             | 1 | no such thing"
            })
    void silenceIsNoAnswer(String script, int exit, String words) throws Exception {
        Sandbox.Answer answer = ask(script, "state");
        assertThat(answer.out()).contains(words);
        assertThat(answer.exit()).isEqualTo(exit);
    }

    @Test
    void onlyTheResponseWithItsIdCountsWhateverTheExitCode() throws Exception {
        assertThat(ask("read line; sleep 300 & echo $! >>$PIDS\n" + ANSWER + "exit 7", "state")
                        .out())
                .contains("Yes. Pi starts with p/m");
    }

    @Test
    void aProgramOfAnotherReleaseThanItsPackageIsNo() throws Exception {
        assertThat(ask("echo 1.2.3", "info").exit()).isEqualTo(1);
        assertThat(ask("echo usage", "info").exit()).isEqualTo(3);
    }

    private Sandbox.Answer ask(String script, String question) throws Exception {
        assertThat(home.write("../pi/pi", "#!/bin/sh\necho $$ >$PIDS\n" + script)
                        .toFile()
                        .setExecutable(true))
                .isTrue();
        Sandbox.Answer answer = home.run(
                "pi", question, "--timeout", "2", "--pi", home.path("../pi").toString());
        for (String pid : home.read("../pids").lines().toList()) {
            // A process that has been killed has no program, even before it is reaped.
            for (int wait = 0;
                    ProcessHandle.of(Long.parseLong(pid))
                            .flatMap(process -> process.info().command())
                            .isPresent();
                    wait++) {
                assertThat(wait).as("process %s is left", pid).isLessThan(200);
                Thread.sleep(25);
            }
        }
        assertThat(home.allFiles()).isEmpty();
        return answer;
    }
}
