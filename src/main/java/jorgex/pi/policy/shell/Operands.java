package jorgex.pi.policy.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The words of a command line that could name a file. */
final class Operands {
    /** A program whose first operands are a pattern or a script: its flags that take a value, and a file. */
    private record Searcher(int patterns, Set<String> withValue, Set<String> withFile) {
        Searcher(String withValue) {
            this(1, Set.of(withValue.split(" ")), Set.of("-f"));
        }
    }

    private Operands() {}

    static List<String> in(ShellNode node) {
        List<String> operands = new ArrayList<>();
        collect(node, operands);
        return operands;
    }

    private static void collect(ShellNode node, List<String> operands) {
        if (node.is("command")) {
            collectArguments(node, searcher(node.program()), operands);
        } else if (node.is("file_redirect")) {
            node.children().stream()
                    .filter(ShellNode::isArgument)
                    .map(ShellNode::unquoted)
                    .forEach(operands::add);
        } else if (!node.is("heredoc_body", "heredoc_end", "comment")) {
            node.children().forEach(child -> collect(child, operands));
        }
    }

    private static Searcher searcher(String program) {
        return switch (program) {
            case "sed" -> new Searcher("-e -i");
            case "awk", "gawk", "nawk" -> new Searcher("-e -F -v");
            case "grep", "egrep", "fgrep" -> new Searcher("-e -A -B -C -m");
            case "rg" -> new Searcher("-e -A -B -C -m -g -t -T -j -M -r -E");
            case "sd" -> new Searcher(2, Set.of("-n", "-f"), Set.of());
            default -> new Searcher(0, Set.of(), Set.of());
        };
    }

    private static void collectArguments(ShellNode command, Searcher searcher, List<String> operands) {
        int patternsLeft = searcher.patterns();
        boolean takesFlags = patternsLeft > 0;
        String flag = "";
        for (ShellNode child : command.children()) {
            String word = child.unquoted();
            if (!child.isArgument()) {
                if (!child.is("command_name", "variable_assignment")) {
                    collect(child, operands);
                }
            } else if (searcher.withValue().contains(flag)
                    || searcher.withFile().contains(flag)) {
                if (searcher.withFile().contains(flag)) {
                    operands.add(word);
                }
                patternsLeft = flag.equals("-e") || flag.equals("-f") ? 0 : patternsLeft;
                flag = "";
            } else if (takesFlags && child.is("word") && word.startsWith("-") && word.length() > 1) {
                takesFlags = !word.equals("--");
                flag = word;
            } else if (patternsLeft > 0) {
                patternsLeft--;
            } else {
                operands.add(word);
            }
        }
    }
}
