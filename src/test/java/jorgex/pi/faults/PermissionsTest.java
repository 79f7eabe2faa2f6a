package jorgex.pi.faults;

import static jorgex.pi.faults.LivedInHome.CRASH;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jorgex.pi.Sandbox;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(Unprivileged.class)
class PermissionsTest {
    /** A path that is closed, and the commands that would give a false answer if they did not name it. */
    private static final String MUST_BE_NAMED = """
            .                                | check, settings, sync --text, usage, work, history
            settings.json                    | check, settings, sync --text, theme list, trial create new
            models.json                      | check, sync --text, trial create new
            mcp.json                         | check, packages
            trust.json                       | check, settings
            skills                           | check, skills, trial create new --dry-run
            skills/skill                     | check, skills
            themes                           | check, theme list, sync --text, cleanup --text
            themes/JorgeX.json               | sync --text, cleanup --text, undo
            npm                              | check, packages
            install                          | check, theme list
            sessions                         | usage, work
            jorgex-pi/history                | check, history, undo
            jorgex-pi/history/1.json         | history, undo
            ../project/work                  | work
            ../project/work/plan/plan.md     | work
            ../project/.pi/plan              | work
            ../project/.ues-work             | work, tidy --dry-run
            ../project/.ues-work/run         | work, tidy --dry-run
            ../project/.ues-traces           | tidy --dry-run
            ../home/.local/share/jorgex-pi   | trial list, trial delete old --yes
            ../home/.local/share/jorgex-pi/trials/old/project | trial delete old --yes
            """;

    @Test
    void inAReadOnlyHomeLookingWorksAndEveryChangeIsRefused(@TempDir Path scratch) throws IOException {
        LivedInHome home = LivedInHome.in(scratch);
        // A dry run reports the refusal that the run would meet.
        List<List<String>> looks = home.looks().stream()
                .filter(look -> !look.contains("--dry-run"))
                .toList();
        List<Integer> exits = looks.stream().map(look -> home.run(look).exit()).toList();
        List<List<String>> changes = home.changes();
        Map<Path, String> before = home.files();

        try (Modes _ = Modes.readOnly(scratch)) {
            assertThat(looks).map(look -> home.run(look).exit()).isEqualTo(exits);
            for (List<String> change : changes) {
                Sandbox.Answer answer = home.run(change);
                assertThat(answer.exit()).as("%s", change).isEqualTo(1);
                assertThat(answer.err()).contains(scratch.toRealPath().toString());
                assertThat(answer.err())
                        .containsPattern("read-only|Permission denied")
                        .hasLineCount(2);
            }
        }
        assertThat(home.files()).isEqualTo(before);
    }

    @Test
    void whatCannotBeReadIsNamedAndCrashesNoCommand(@TempDir Path scratch) throws IOException {
        LivedInHome home = LivedInHome.in(scratch);
        List<List<String>> everyCommand = Stream.concat(
                        home.looks().stream(),
                        home.changes().stream()
                                .map(change -> Stream.concat(change.stream(), Stream.of("--dry-run"))
                                        .toList()))
                .toList();
        home.run(List.of("usage"));
        Map<Path, String> before = home.files();

        for (String row : MUST_BE_NAMED.lines().toList()) {
            Path closed = home.sandbox().path(row.substring(0, row.indexOf('|')).strip());
            try (Modes _ = Modes.closing(closed)) {
                for (String command : row.substring(row.indexOf('|') + 2).split(", ", -1)) {
                    assertThat(home.say(List.of(command.split(" "))))
                            .as("%s without %s", command, closed)
                            .containsPattern(closed.getFileName() + "\\S* (is left out, since it )?cannot be read");
                }
                everyCommand.forEach(command -> assertThat(home.say(command)).doesNotContainPattern(CRASH));
            }
        }
        home.run(List.of("usage"));
        assertThat(home.files()).isEqualTo(before);
    }

    @Test
    void anUninstallKeepsItsClaimOnWhatItCannotRead(@TempDir Path scratch) throws IOException {
        Sandbox home = LivedInHome.in(scratch).sandbox();
        home.succeed("install");

        try (Modes _ = Modes.closing(home.home().guard())) {
            assertThat(home.run("uninstall", "--json").errorCode()).isEqualTo("READ_FAILED");
        }
        home.succeed("uninstall");

        assertThat(home.home().guard()).doesNotExist();
    }

    @Test
    void aTrialThatCannotBeReadHidesNoOther(@TempDir Path scratch) throws IOException {
        Sandbox home = LivedInHome.in(scratch).sandbox();
        home.succeed("trial", "create", "sound");

        try (Modes _ = Modes.closing(home.path("../home/.local/share/jorgex-pi/trials/old"))) {
            assertThat(home.succeed("trial", "list").out()).contains("trials/sound", "old/trial.json cannot be read");
            assertThat(home.succeed("tidy", "--dry-run").out()).contains("UES traces", "old/trial.json cannot be read");
            assertThat(home.run("trial", "delete", "old", "--yes", "--json").errorCode())
                    .isEqualTo("READ_FAILED");
        }
    }

    @Test
    void usageAndTidyAllowForWhatIsOutOfSight(@TempDir Path scratch) throws IOException {
        Sandbox home = LivedInHome.in(scratch).sandbox();
        Path session = home.write("sessions/another/a.jsonl", "");
        Path trial = home.path("../home/.local/share/jorgex-pi/trials/old");
        try (Stream<Path> tree = Files.walk(trial)) {
            for (Path path : tree.toList()) {
                Files.setLastModifiedTime(path, FileTime.fromMillis(0));
            }
        }
        assertThat(home.succeed("tidy", "--dry-run").out()).contains("Trials unused");

        try (Modes _ = Modes.closing(session.getParent());
                Modes _ = Modes.closing(trial.resolve("agent"))) {
            assertThat(home.succeed("usage", "--json")
                            .json()
                            .at("/result/unreadable")
                            .intValue())
                    .isOne();
            assertThat(home.succeed("tidy", "--yes").out()).doesNotContain("Trials unused");
        }
    }
}
