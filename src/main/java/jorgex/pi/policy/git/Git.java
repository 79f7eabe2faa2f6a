package jorgex.pi.policy.git;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jorgex.pi.agent.Child;
import jorgex.pi.agent.Environment;
import jorgex.pi.agent.Problem;
import jorgex.pi.agent.Progress;
import jorgex.pi.agent.Refusal;

/** Runs Git without a shell, and without anything that the repository's own configuration would run or fetch. */
public final class Git {
    private static final Duration PATIENCE = Duration.ofSeconds(20);
    private static final List<String> KEPT = List.of("PATH", "HOME", "TMPDIR", "LANG", "LC_ALL", "LC_CTYPE");
    private static final List<String> DISARMED = List.of(
            "core.fsmonitor=false",
            "log.showSignature=false",
            "gpg.program=false",
            "gpg.ssh.program=false",
            "gpg.x509.program=false");

    private final Path directory;
    private final Environment environment;
    private final List<String> settings = new ArrayList<>(DISARMED);

    /** Each setting reads {@code key=value}. */
    public Git(Path directory, Environment environment, List<String> more) {
        this.directory = directory;
        this.environment = environment;
        settings.addAll(more);
    }

    /** Comparing the work tree would run a repository's filters, which are commands. */
    public Git withoutFilters() {
        Stream.of(run(List.of("config", "--list", "--name-only", "--null")).split("\0", -1))
                .filter(key -> key.matches("(?s)filter\\..*\\.(clean|smudge|process|required)"))
                .forEach(key -> settings.add(key + "="));
        return this;
    }

    /** Its output, cut if it is very long. A failure is refused. */
    public String run(List<String> arguments) {
        List<String> command = Stream.concat(Stream.of("git", "--no-pager"), arguments.stream())
                .toList();
        try (Child git = new Child(command, directory, variables())) {
            Child.Ending ending = git.finish(PATIENCE, Progress.NONE);
            if (ending == Child.Ending.TIMED_OUT) {
                throw failure("Git took over " + PATIENCE.toSeconds() + " seconds.");
            }
            if (ending != Child.Ending.SAID_TOO_MUCH && !git.hasSucceeded()) {
                throw failure("Git failed: " + git.errors().lines().findFirst().orElse("it gave no reason"));
            }
            return git.output();
        } catch (IOException _) {
            throw failure("Git cannot be started.");
        }
    }

    private Map<String, String> variables() {
        Map<String, String> variables = new HashMap<>(environment.variables());
        variables.keySet().retainAll(KEPT);
        variables.putAll(Map.of(
                "GIT_CONFIG_GLOBAL",
                "/dev/null",
                "GIT_CONFIG_NOSYSTEM",
                "1",
                "GIT_OPTIONAL_LOCKS",
                "0",
                "GIT_TERMINAL_PROMPT",
                "0",
                "GIT_ALLOW_PROTOCOL",
                "none",
                "GIT_CONFIG_COUNT",
                Integer.toString(settings.size())));
        for (int index = 0; index < settings.size(); index++) {
            String setting = settings.get(index);
            int equals = setting.lastIndexOf('=');
            variables.put("GIT_CONFIG_KEY_" + index, setting.substring(0, equals));
            variables.put("GIT_CONFIG_VALUE_" + index, setting.substring(equals + 1));
        }
        return variables;
    }

    private static Refusal failure(String message) {
        return new Problem(
                        "GIT_FAILED",
                        message,
                        "Check that this is a Git repository, and that each revision names a commit.")
                .refusal();
    }
}
