package jorgex.pi.policy.shell;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Follows {@code cd} through a command line, to tell which directory each operand counts from. */
public final class ShellPaths {
    private static final Pattern NOT_A_PATH =
            Pattern.compile("^$|^-|^[^/]*=|^(?i:[a-z][a-z0-9+.-]*://)|^@(?!/)|\\.[*+]|\\\\[|()]|\\[.*?]|\\^/");
    private static final Pattern DRIVE = Pattern.compile("^[a-zA-Z]:[/\\\\]");

    /** An operand, and the directory that it counts from; null after a {@code cd} that only the shell could follow. */
    public record Operand(String word, @Nullable Path base) {
        /** Only these are asked whether they lie outside the project. */
        public boolean mayLeave() {
            return word.startsWith("/")
                    || word.startsWith("~/")
                    || word.contains("..")
                    || DRIVE.matcher(word).find();
        }

        /** A bare name is taken for a path only if a rule names it. */
        public boolean looksLikeAPath() {
            return mayLeave() || word.startsWith(".") || word.contains("/");
        }

        public boolean isRelative() {
            return !word.startsWith("/") && !word.startsWith("~");
        }
    }

    private final List<Operand> operands = new ArrayList<>();

    private ShellPaths() {}

    public static List<Operand> in(ShellNode program, Path start) {
        ShellPaths paths = new ShellPaths();
        paths.walk(program, start);
        return paths.operands;
    }

    /** Returns the directory that the shell is in afterwards. */
    private @Nullable Path walk(ShellNode node, @Nullable Path base) {
        return switch (node.type()) {
            case "program", "list", "redirected_statement", "compound_statement" -> sequence(node, base);
            case "subshell" -> {
                sequence(node, base);
                yield base;
            }
            case "pipeline" -> {
                List<ShellNode> stages = parts(node);
                Path after = firstStage(stages.getFirst(), base);
                stages.stream().skip(1).forEach(stage -> note(stage, after));
                yield after;
            }
            default -> {
                note(node, base);
                yield node.is("command") && node.program().equals("cd") ? afterCd(node, base) : base;
            }
        };
    }

    private @Nullable Path sequence(ShellNode node, @Nullable Path base) {
        Path current = base;
        List<ShellNode> children = node.children();
        for (int index = 0; index < children.size(); index++) {
            Path after = walk(children.get(index), current);
            boolean inBackground =
                    index + 1 < children.size() && children.get(index + 1).is("&");
            current = inBackground ? current : after;
        }
        return current;
    }

    /** The parser takes all of {@code cd a && b 2>c | d} for a pipeline, though only its last command is piped. */
    private @Nullable Path firstStage(ShellNode node, @Nullable Path base) {
        Path current = base;
        List<ShellNode> parts = parts(node);
        if (node.is("list")) {
            for (ShellNode part : parts.subList(0, parts.size() - 1)) {
                current = walk(part, current);
            }
            note(parts.getLast(), current);
        } else if (node.is("redirected_statement")) {
            for (ShellNode part : parts) {
                current = firstStage(part, current);
            }
        } else {
            note(node, base);
        }
        return current;
    }

    private void note(ShellNode node, @Nullable Path base) {
        Operands.in(node).stream()
                .filter(word -> !NOT_A_PATH.matcher(word).find())
                .forEach(word -> operands.add(new Operand(word, base)));
    }

    private static @Nullable Path afterCd(ShellNode command, @Nullable Path base) {
        return command.words().stream()
                .filter(word -> !word.is("command_name") && !word.text().equals("--"))
                .findFirst()
                .filter(ShellPaths::isLiteral)
                .map(ShellNode::unquoted)
                .filter(target -> !target.contains("\0"))
                .map(target -> target.startsWith("/") ? Path.of(target) : base == null ? null : base.resolve(target))
                .orElse(null);
    }

    private static boolean isLiteral(ShellNode word) {
        return switch (word.type()) {
            case "word" -> !word.text().equals("-") && !word.text().startsWith("~");
            case "raw_string" -> true;
            case "concatenation" -> word.children().stream().allMatch(ShellPaths::isLiteral);
            case "string" -> word.children().stream().allMatch(part -> part.is("\"", "string_content"));
            default -> false;
        };
    }

    private static List<ShellNode> parts(ShellNode node) {
        return node.children().stream()
                .filter(child -> child.isNamed() && !child.is("comment"))
                .toList();
    }
}
