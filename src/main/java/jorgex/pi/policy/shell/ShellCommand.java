package jorgex.pi.policy.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * One of the commands in a command line, which the bash rules judge one by one.
 *
 * @param isWrapper whether it runs another command that the rules cannot see, as {@code sudo} and {@code sh -c} do
 */
public record ShellCommand(String text, boolean isWrapper) {
    private static final Set<String> SHELLS = Set.of("bash", "sh", "dash", "zsh", "ksh");
    private static final Set<String> WRAPPERS = Set.of(
            "eval sudo doas env xargs time timeout nohup nice setsid stdbuf watch flock parallel rust-parallel rush"
                    .split(" "));
    private static final Map<String, Set<String>> WRAPPING_FLAGS = Map.of(
            "find", Set.of("-exec", "-execdir", "-ok", "-okdir"), "fd", Set.of("-x", "--exec", "-X", "--exec-batch"));

    /** Those that the permission system sees. A block, a loop or an assignment is to it one opaque command. */
    public static List<ShellCommand> in(ShellNode program) {
        List<ShellCommand> commands = new ArrayList<>();
        collect(program, commands);
        return commands;
    }

    /** Every command that the shell would run, in its plainest spelling. */
    public static List<String> plainlySpelt(ShellNode program) {
        return program.all()
                .filter(node -> node.is("command"))
                .map(command -> {
                    List<String> words = new ArrayList<>(command.words().stream()
                            .map(word -> (word.is("command_name")
                                            ? word.children().getFirst()
                                            : word)
                                    .unquoted()
                                    .replace("\\", ""))
                            .dropWhile(word -> word.equals("command") || word.equals("exec"))
                            .toList());
                    // A program named by a relative path is the project's own, whatever it is called.
                    if (!words.isEmpty() && words.getFirst().startsWith("/")) {
                        words.set(0, ShellNode.lastSegment(words.getFirst()));
                    }
                    return String.join(" ", words);
                })
                .toList();
    }

    private static void collect(ShellNode node, List<ShellCommand> commands) {
        if (!node.isNamed()
                || node.is(
                        "file_redirect",
                        "heredoc_redirect",
                        "herestring_redirect",
                        "comment",
                        "heredoc_body",
                        "heredoc_end")) {
            return;
        }
        if (node.is("command")) {
            List<ShellNode> words = node.words();
            commands.add(new ShellCommand(
                    node.source()
                            .substring(
                                    words.isEmpty()
                                            ? node.start()
                                            : words.getFirst().start(),
                                    node.end()),
                    wraps(words)));
            collectSubstitutions(node, commands);
            return;
        }
        boolean onlyJoins = node.is("program", "list", "pipeline", "redirected_statement");
        if (!onlyJoins) {
            commands.add(new ShellCommand(node.text(), false));
        }
        if (onlyJoins || node.is("subshell")) {
            node.children().forEach(child -> collect(child, commands));
        }
    }

    private static void collectSubstitutions(ShellNode node, List<ShellCommand> commands) {
        for (ShellNode child : node.children()) {
            if (child.is("command_substitution", "process_substitution")) {
                child.children().forEach(inner -> collect(inner, commands));
            } else {
                collectSubstitutions(child, commands);
            }
        }
    }

    private static boolean wraps(List<ShellNode> words) {
        String name =
                words.isEmpty() ? "" : ShellNode.lastSegment(words.getFirst().text());
        List<String> arguments = words.stream().skip(1).map(ShellNode::text).toList();
        return WRAPPERS.contains(name)
                || (SHELLS.contains(name)
                        && arguments.stream()
                                .takeWhile(word -> !word.equals("--"))
                                .anyMatch(word -> word.matches("(?s)-(?!-).*c.*")))
                || arguments.stream().anyMatch(WRAPPING_FLAGS.getOrDefault(name, Set.of())::contains);
    }
}
