package jorgex.pi.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EscapesTest {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void noCommandPassesAControlCharacterOn(boolean inJson, @TempDir Path scratch) throws IOException {
        LivedInHome home = LivedInHome.in(scratch, Controls.SAMPLE);
        StringBuilder all = new StringBuilder();

        for (List<String> command : home.commands()) {
            List<String> words = new ArrayList<>(command);
            if (inJson) {
                words.remove("--text");
                words.add("--json");
            }
            String said = home.say(words);
            // CSV ends its lines so. A line break that came from a name would be followed by the rest of the sample.
            String lines = words.contains("--csv") ? said.replace("\r\n", "\n") : said;
            assertThat(lines).as("%s", words).isNotEmpty().doesNotContain("\n\\u2028");
            assertThat(lines.replace("\n", ""))
                    .as("%s", words)
                    .doesNotContainPattern(Controls.ANY)
                    .doesNotContainPattern(LivedInHome.CRASH);
            all.append(said);
        }

        assertThat(all).contains("complaint");
        assertThat(List.of(
                        "root", "package", "skill", "theme", "model", "session", "Plan", "Goal", "key", "server",
                        "rule"))
                .allSatisfy(name -> assertThat(all).containsIgnoringCase(name + "\\u001b[31m"));
    }

    @Test
    void theListOfCommandsLacksNone(@TempDir Path scratch) throws IOException {
        LivedInHome home = LivedInHome.in(scratch);
        List<String> tried = home.commands().stream()
                .map(words -> String.join(" ", words) + " ")
                .toList();

        assertThat(commandsUnder("", home).filter(command -> !command.equals("console ")))
                .contains("sync ", "trial create ")
                .allMatch(command -> tried.stream().anyMatch(line -> line.startsWith(command)));
    }

    private static Stream<String> commandsUnder(String group, LivedInHome home) {
        String help = home.say(List.of((group + "--help").split(" ")));
        return !help.contains("Commands:")
                ? Stream.of(group)
                : Pattern.compile("(?m)^  ([a-z][a-z-]*) ")
                        .matcher(help.substring(help.indexOf("Commands:")))
                        .results()
                        .flatMap(name -> commandsUnder(group + name.group(1) + " ", home));
    }
}
