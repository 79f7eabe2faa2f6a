package jorgex.pi.policy;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import jorgex.pi.agent.DirectoryListing;
import jorgex.pi.agent.loading.Filter;
import jorgex.pi.policy.Explanation.Gate;
import jorgex.pi.policy.Explanation.Step;
import jorgex.pi.policy.shell.ShellCommand;
import jorgex.pi.policy.shell.ShellNode;
import jorgex.pi.policy.shell.ShellPaths;
import jorgex.pi.policy.shell.ShellPaths.Operand;

/** The questions that the permission system asks of a shell command, and those that it fails to. */
final class ShellGates {
    private final Gates gates;
    private final Policy policy;
    private final String command;
    private final String directory;
    private final ShellNode program;
    private final List<Operand> operands;

    /** The directory is where the tool would run the command; empty for the project. */
    ShellGates(Gates gates, Policy policy, String command, String directory) {
        this.gates = gates;
        this.policy = policy;
        this.command = command;
        this.directory = command.isEmpty() ? "" : directory.replace('\0', ' ');
        program = ShellNode.parse(command);
        operands = ShellPaths.in(program, gates.project().resolve(this.directory));
    }

    List<Step> steps() {
        return Stream.of(
                        outside().map(gates::ofOutside),
                        paths().flatMap(path -> gates.ofPath(path).stream()),
                        commands())
                .flatMap(steps -> steps)
                .toList();
    }

    /** Where the rules would be stricter, if they saw what the shell sees. */
    List<String> gapsAt(Decision decision) {
        Stream<String> hidden = ShellCommand.plainlySpelt(program).stream()
                .map(plain -> gates.step(Gate.TOOL, plain, policy.ruleFor("bash", List.of(plain))))
                .filter(step -> decision.isMilderThan(step.decision()))
                .map(
                        step -> "This slips past " + titleOf(step)
                                + ". The permission system matches a command as it is typed, and does not look inside blocks, loops or assignments.");
        Stream<String> globbed = operands.stream()
                .flatMap(this::filesMatching)
                .flatMap(file -> gates.ofPath(gates.locate(file.toString())).stream())
                .filter(step -> decision.isMilderThan(step.decision()))
                .map(step -> "This slips past " + titleOf(step)
                        + ". The shell would expand the wildcard to such a file, but the permission system does not.");
        return Stream.concat(hidden.limit(1), globbed.limit(1)).toList();
    }

    /** From a directory that cannot be known, any path that climbs may leave. */
    private Stream<AccessPath> outside() {
        Stream<AccessPath> start = directory.isEmpty()
                ? Stream.empty()
                : Stream.of(gates.locate(directory)).filter(path -> path.isOutside(gates.project()));
        Stream<AccessPath> named = operands.stream()
                .filter(Operand::mayLeave)
                .flatMap(operand -> isAdrift(operand)
                        ? Stream.of(gates.locate(operand.word())).filter(path -> !path.isNullDevice())
                        : Stream.of(locate(operand)).filter(path -> path.isOutside(gates.project())));
        Set<Path> seen = new HashSet<>();
        return Stream.concat(start, named).filter(path -> path.real() instanceof Path real && seen.add(real));
    }

    private Stream<AccessPath> paths() {
        List<String> guarded = policy.rules().stream()
                .filter(rule -> rule.surface().equals("path")
                        && !rule.pattern().equals(Policy.ANY)
                        && rule.decision() != Decision.ALLOW)
                .map(rule -> policy.expanded(rule.pattern()))
                .toList();
        return operands.stream()
                .filter(operand -> operand.looksLikeAPath()
                        || guarded.stream().anyMatch(pattern -> Wildcard.matches(pattern, operand.word())))
                .map(this::locate)
                .distinct();
    }

    private Stream<Step> commands() {
        List<ShellCommand> commands = ShellCommand.in(program);
        if (!commands.isEmpty()) {
            return commands.stream().map(this::judge);
        }
        return Stream.of(
                withoutComments(command).isEmpty()
                        ? judge(new ShellCommand(command, false))
                        : new Step(
                                Gate.TOOL, command, Decision.ASK, null, "No command could be made out, so Pi asks."));
    }

    private Step judge(ShellCommand unit) {
        String bare = withoutComments(unit.text());
        Step step = gates.step(
                Gate.TOOL, unit.text(), policy.ruleFor("bash", List.of(bare.isEmpty() ? unit.text() : bare)));
        return unit.isWrapper() && step.decision() == Decision.ALLOW
                ? new Step(
                        Gate.TOOL,
                        unit.text(),
                        Decision.ASK,
                        null,
                        "It runs another command that the rules cannot see, so Pi asks.")
                : step;
    }

    private AccessPath locate(Operand operand) {
        return AccessPath.of(
                operand.word(),
                operand.base() != null || isAdrift(operand) ? operand.base() : gates.project(),
                gates.project(),
                policy);
    }

    /** Only a wildcard in the file's own name is followed. */
    private Stream<Path> filesMatching(Operand operand) {
        Path pattern = Filter.isGlob(operand.word()) ? locate(operand).real() : null;
        if (pattern == null) {
            return Stream.empty();
        }
        String glob = String.valueOf(pattern.getFileName());
        return DirectoryListing.namesIn(pattern.resolveSibling("")).stream()
                .filter(name -> Wildcard.matches(glob, name) && (glob.startsWith(".") || !name.startsWith(".")))
                .map(pattern::resolveSibling);
    }

    private static boolean isAdrift(Operand operand) {
        return operand.base() == null && operand.isRelative();
    }

    private static String titleOf(Step step) {
        return Objects.requireNonNull(step.rule()).title();
    }

    private static String withoutComments(String text) {
        return text.replaceAll("(?md)^\\s*#.*\n?", "").strip();
    }
}
