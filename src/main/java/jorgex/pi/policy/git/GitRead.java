package jorgex.pi.policy.git;

import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Printable;

/** Answers a request of an agent's: checked, run, and cleared of what the policy protects. */
public final class GitRead {
    private static final int MOST_CHARACTERS = 50 << 10;
    private static final List<String> FIXED = List.of(
            "--no-ext-diff",
            "--no-textconv",
            "--no-color",
            "--no-relative",
            "--submodule=short",
            "--ignore-submodules=dirty");

    private final PiHome home;
    private final Predicate<Path> isProtected;
    private final Git git;

    public GitRead(PiHome home, Predicate<Path> isProtected) {
        this.home = home;
        this.isProtected = isProtected;
        git = new Git(
                home.project(),
                home.environment(),
                List.of(
                        "core.quotePath=false",
                        "diff.renames=true",
                        "log.follow=false",
                        "diff.suppressBlankEmpty=false"));
    }

    /** The words are the action and its arguments. */
    public String run(List<String> words) {
        GitArguments request = GitArguments.of(words);
        Path top = home.project()
                .resolve(git.run(List.of("rev-parse", "--show-cdup")).strip())
                .normalize();
        requireCommits(request.operands());

        Withholding withholding =
                new Withholding(UUID.randomUUID().toString(), name -> isProtected.test(top.resolve(name)));
        String output = git.withoutFilters()
                .run(Stream.of(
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
            List<String> peeled = git.run(Stream.concat(Stream.of("rev-parse", "--revs-only"), operands.stream())
                            .toList())
                    .lines()
                    .map(id -> id + "^{commit}")
                    .toList();
            git.run(Stream.concat(Stream.of("rev-parse"), peeled.stream()).toList());
        }
    }
}
