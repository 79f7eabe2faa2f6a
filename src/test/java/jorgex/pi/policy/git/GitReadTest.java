package jorgex.pi.policy.git;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import jorgex.pi.Sandbox;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Against real Git, under the default policy. */
class GitReadTest {
    private static final String KEY = "hunter2";

    private Sandbox home;

    @BeforeEach
    void commitASecret(@TempDir Path scratch) throws Exception {
        home = new Sandbox(scratch).set("PATH", System.getenv("PATH"));
        home.succeed("sync");
        home.write("../project/año nuevo.txt", "public\n");
        home.write("../project/.ssh/config", KEY + "\ndiff --git a/x b/x\ndiff --cc x\n" + KEY + "\n");
        home.write("../project/a b/prod.env", KEY + "\n");
        shell(
                "git init -qb main && git add . && git commit -qm first && git mv 'a b/prod.env' plain.txt && echo more >>plain.txt");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "log -p",
                "log -p --format=%s --text -n 5",
                "log -U9 --oneline --all -- .",
                "log --first-parent -p -W --pretty=format:x"
            })
    void theHistoryOfAProtectedFileIsWithheld(String request) {
        assertThat(read(request).out())
                .contains("diff --git a/año nuevo.txt b/año nuevo.txt", "+public", "withheld")
                .doesNotContain(KEY);
    }

    @Test
    void soIsItsRenameAndItsConflict() throws Exception {
        assertThat(read("diff HEAD -M").out())
                .contains("b/plain.txt", "withheld")
                .doesNotContain(KEY);
        shell(
                "git reset -q --hard && git checkout -qb other && echo 1 >>.ssh/config && git commit -qam one && git checkout -q main && echo 2 >>.ssh/config && git commit -qam two; git merge other; true");
        assertThat(read("diff").out())
                .contains("diff --cc .ssh/config", "withheld")
                .doesNotContain(KEY);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "show HEAD",
                "diff --output=x",
                "diff --outp=x",
                "diff -O/etc/passwd",
                "diff --no-index a b",
                "diff --ext-diff",
                "diff --word-diff",
                "diff --check",
                "log -L1,2:x",
                "log -Shunter",
                "log --format=%GK",
                "log --graph -p",
                "log -p --follow -- x",
                "diff --no-renames",
                "diff /etc/passwd x",
                "diff -- ../x",
                "diff C:\\x",
                "diff HEAD:.ssh HEAD^{tree}",
                "diff HEAD:.ssh/config HEAD:.ssh/config"
            })
    void anythingElseIsRefused(String request) {
        Sandbox.Answer answer = read(request);
        assertThat(answer.exit()).as(answer.out()).isEqualTo(1);
        assertThat(answer.err()).containsPattern("GIT_(REFUSED|FAILED)");
    }

    @Test
    void theRepositorysConfigurationRunsNothing() throws Exception {
        shell("""
                echo '* filter=f diff=d' >.gitattributes
                for key in filter.f.clean diff.d.textconv diff.d.command diff.external core.fsmonitor core.pager; do git config $key 'touch ran; cat'; done
                git config filter.f.required true && git config color.ui always && git config diff.noprefix true
                """);
        assertThat(read("diff").out()).contains("+++ b/plain.txt", "+more");
        assertThat(home.path("../project/ran")).doesNotExist();
    }

    @Test
    void aLongAnswerIsCutAndHoldsNoControlCharacter() {
        home.write("../project/año nuevo.txt", "\033[2J line\n".repeat(20_000));
        assertThat(home.succeed("git-read", "--json", "--", "diff")
                        .json()
                        .at("/result/output")
                        .asString())
                .hasSizeLessThan(52_000)
                .contains("Cut at 50 KiB")
                .doesNotContain("\033");
    }

    private Sandbox.Answer read(String request) {
        return home.run(("git-read -- " + request).split(" "));
    }

    private void shell(String script) throws Exception {
        ProcessBuilder builder = new ProcessBuilder("sh")
                .directory(home.home().project().toFile())
                .redirectErrorStream(true);
        builder.environment()
                .putAll(Map.of(
                        "GIT_CONFIG_GLOBAL",
                        "/dev/null",
                        "GIT_AUTHOR_NAME",
                        "t",
                        "GIT_AUTHOR_EMAIL",
                        "t@example.com",
                        "GIT_COMMITTER_NAME",
                        "t",
                        "GIT_COMMITTER_EMAIL",
                        "t@example.com"));
        builder.command().addAll(List.of("-c", script));
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\"permission\": {\"read\": {\"año*\": \"deny\"}}}", "{\"permissions\": {}}"})
    void aRuleForReadingProtectsTooAndSoDoesADiscardedPolicy(String policy) {
        home.write(Sandbox.POLICY, policy);
        assertThat(read("log -p").out()).contains("año nuevo.txt").doesNotContain("+public");
    }
}
