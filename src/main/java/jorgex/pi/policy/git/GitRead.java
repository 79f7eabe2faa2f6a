package jorgex.pi.policy.git;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jorgex.pi.agent.Child;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Printable;
import jorgex.pi.agent.Problem;
import jorgex.pi.agent.Progress;
import jorgex.pi.agent.Refusal;

/** Runs a checked request without a shell, and without anything that the repository's own configuration would run. */
public final class GitRead {
    private static final Duration PATIENCE = Duration.ofSeconds(20);
    private static final int MOST_CHARACTERS = 50 << 10;
    private static final List<String> KEPT = List.of("PATH", "HOME", "TMPDIR", "LANG", "LC_ALL", "LC_CTYPE");
    private static final List<String> SETTINGS = List.of(
            "core.fsmonitor=false",
            "core.quotePath=false",
            "diff.autoRefreshIndex=false",
            "diff.suppressBlankEmpty=false",
            "log.showSignature=false",
            "gpg.program=false",
            "gpg.ssh.program=false",
            "gpg.x509.program=false");
    private static final List<String> FIXED = List.of(
            "--no-ext-diff",
            "--no-textconv",
            "--no-color",
            "--no-relative",
            "--submodule=short",
            "--ignore-submodules=dirty");

    private final PiHome home;
    private final Predicate<Path> isProtected;
    private final List<String> settings = new ArrayList<>(SETTINGS);

    public GitRead(PiHome home, Predicate<Path> isProtected) {
        this.home = home;
        this.isProtected = isProtected;
    }

    /** The words are the action and its arguments. */
    public String run(List<String> words) {
        GitArguments request = GitArguments.of(words);
        Path top = home.project()
                .resolve(git(List.of("rev-parse", "--show-cdup")).strip())
                .normalize();
        requireCommits(request.operands());
        disarmFilters();
        Withholding withholding =
                new Withholding(UUID.randomUUID().toString(), name -> isProtected.test(top.resolve(name)));
        String output = git(Stream.of(
                        List.of(request.action()),
                        FIXED,
                        withholding.oldAndNewPrefix(),
                        request.options(),
                        request.operands(),
                        request.paths().isEmpty() ? List.<String>of() : List.of("--"),
                        request.paths())
                .flatMap(List::stream)
                .toList());
        String text = withholding
                .from(output)
                .map(line -> Printable.line(line.replaceFirst("\r$", "")))
                .collect(Collectors.joining("\n"));
        return text.length() <= MOST_CHARACTERS
                ? text
                : text.substring(0, text.lastIndexOf('\n', MOST_CHARACTERS) + 1)
                        + "[Cut at 50 KiB. Ask for fewer commits or paths.]\n";
    }

    /** A blob or a tree would be shown without the path by which it is protected. */
    private void requireCommits(List<String> operands) {
        if (!operands.isEmpty()) {
            List<String> peeled = git(Stream.concat(Stream.of("rev-parse", "--revs-only"), operands.stream())
                            .toList())
                    .lines()
                    .map(id -> id + "^{commit}")
                    .toList();
            git(Stream.concat(Stream.of("rev-parse"), peeled.stream()).toList());
        }
    }

    /** Comparing the work tree runs a repository's clean filters, which are commands. */
    private void disarmFilters() {
        Stream.of(git(List.of("config", "--list", "--name-only", "--null")).split("\0", -1))
                .filter(key -> key.matches("(?s)filter\\..*\\.(clean|smudge|process|required)"))
                .forEach(key -> settings.add(key + "="));
    }

    private String git(List<String> arguments) {
        List<String> command = Stream.concat(Stream.of("git", "--no-pager"), arguments.stream())
                .toList();
        try (Child git = new Child(command, home.project(), variables())) {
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
        Map<String, String> variables = new HashMap<>(home.environment().variables());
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
