package jorgex.pi.policy.shell;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jorgex.pi.agent.Problem;
import jorgex.pi.agent.Refusal;
import org.treesitter.TSNode;
import org.treesitter.TSParser;
import org.treesitter.TSTreeCursor;
import org.treesitter.TreeSitterBash;

/** A node of tree-sitter's parse of a command, copied out of native memory. */
public record ShellNode(String type, boolean isNamed, String source, int start, int end, List<ShellNode> children) {
    private static final int MAX_LENGTH = 100_000;
    private static final int MAX_DEPTH = 500;
    private static final Set<String> ARGUMENTS = Set.of("word", "concatenation", "string", "raw_string");

    public static ShellNode parse(String command) {
        if (command.length() > MAX_LENGTH) {
            throw tooMuch("is longer than " + MAX_LENGTH + " characters");
        }
        TSParser parser = new TSParser();
        parser.setLanguage(new TreeSitterBash());
        // The parser counts bytes. To it, every character beyond ASCII is just part of a word, like this one.
        String narrow = command.chars()
                .map(unit -> unit == 0 || unit > 127 ? '%' : unit)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
        TSNode root = parser.parseString(null, narrow).getRootNode();
        try {
            return copy(new TSTreeCursor(root), command, 0);
        } finally {
            // The tree's memory goes when the last reference to it does.
            java.lang.ref.Reference.reachabilityFence(root);
        }
    }

    private static ShellNode copy(TSTreeCursor cursor, String source, int depth) {
        if (depth > MAX_DEPTH) {
            throw tooMuch("has more than " + MAX_DEPTH + " levels");
        }
        TSNode node = cursor.currentNode();
        List<ShellNode> children = new ArrayList<>();
        if (cursor.gotoFirstChild()) {
            do {
                children.add(copy(cursor, source, depth + 1));
            } while (cursor.gotoNextSibling());
            cursor.gotoParent();
        }
        return new ShellNode(node.getType(), node.isNamed(), source, node.getStartByte(), node.getEndByte(), children);
    }

    private static Refusal tooMuch(String fault) {
        return new Problem("COMMAND_TOO_LARGE", "The command " + fault + ".", "Try its parts one at a time.").refusal();
    }

    String text() {
        return source.substring(start, end);
    }

    boolean is(String... types) {
        return Arrays.asList(types).contains(type);
    }

    boolean isArgument() {
        return ARGUMENTS.contains(type);
    }

    /** A command's name and what follows it, without the assignments before them. */
    List<ShellNode> words() {
        return children.stream()
                .filter(child -> child.isNamed && !child.is("variable_assignment"))
                .toList();
    }

    /** The text without its quotes. Nothing is expanded. */
    String unquoted() {
        return switch (type) {
            case "raw_string" -> text().replaceFirst("(?s)^'(.*)'$", "$1");
            case "string", "concatenation" ->
                children.stream()
                        .filter(child -> !child.is("\""))
                        .map(ShellNode::unquoted)
                        .collect(Collectors.joining());
            default -> text();
        };
    }

    /** A command's program without its directory; empty if it has none. */
    String program() {
        return children.stream()
                .filter(child -> child.is("command_name"))
                .findFirst()
                .map(name -> lastSegment(name.text()))
                .orElse("");
    }

    /** This node and all below it. */
    Stream<ShellNode> all() {
        List<ShellNode> all = new ArrayList<>(List.of(this));
        for (int next = 0; next < all.size(); next++) {
            all.addAll(all.get(next).children);
        }
        return all.stream();
    }

    static String lastSegment(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }
}
