package jorgex.pi.policy.git;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jorgex.pi.agent.Problem;
import jorgex.pi.agent.Refusal;

/**
 * A request that has passed the allow list. Whatever is not known to only read is refused.
 *
 * @param operands what stands before {@code --}: commits, or paths
 */
record GitArguments(String action, List<String> options, List<String> operands, List<String> paths) {
    private static final int MOST = 128;
    private static final int LONGEST = 4096;

    private static final String PATCH = "-p|--patch|-U\\d+|--unified=\\d+|-W|--function-context|--patience|--histogram";
    private static final String SHARED =
            PATCH + "|--stat(=\\d+)?|--(num|short)stat|--name-(only|status)|--summary|-s|--no-patch"
                    + "|-w|-b|--ignore-(all-space|space-change|blank-lines)|-M|--find-renames|--diff-filter=[a-zA-Z]+|--text|--no-color";
    private static final Map<String, Pattern> ALLOWED = Map.of(
            "diff", Pattern.compile(SHARED + "|--cached|--staged|--merge-base"),
            "log",
                    Pattern.compile(
                            SHARED
                                    + "|-n?\\d+|--(max-count|skip)=\\d+|--oneline|--graph|--(no-)?decorate|--abbrev-commit"
                                    + "|--all|--follow|--reverse|--(no-)?merges|--first-parent|-i|--regexp-ignore-case"
                                    + "|--(since|until|after|before|author|committer|grep|date)=.+|--(format|pretty)=(?!.*%G).*"));
    private static final Pattern OUTSIDE =
            Pattern.compile("^(?:[/\\\\]|[A-Za-z]:[/\\\\])|(?:^|[/\\\\])\\.\\.(?:[/\\\\]|$)");

    static GitArguments of(List<String> words) {
        Pattern allowed = ALLOWED.get(words.getFirst());
        if (allowed == null) {
            throw refusal("The action must be diff or log.");
        }
        if (words.size() > MOST + 1
                || words.stream()
                        .anyMatch(word -> word.isEmpty()
                                || word.length() > LONGEST
                                || word.chars().anyMatch(Character::isISOControl))) {
            throw refusal("Give at most " + MOST + " arguments, each one line of 1 to " + LONGEST + " characters.");
        }
        GitArguments request =
                new GitArguments(words.getFirst(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        Deque<String> rest = new ArrayDeque<>(words.subList(1, words.size()));
        while (!rest.isEmpty() && !"--".equals(rest.peek())) {
            String word = rest.pop();
            if (word.startsWith("-")) {
                String option = word.equals("-n") ? word + rest.poll() : word;
                if (!allowed.matcher(option).matches()) {
                    throw refusal(word + " is not among the options that git_read accepts for " + request.action + ".");
                }
                request.options.add(option);
            } else {
                request.operands.add(word);
            }
        }
        rest.stream().skip(1).forEach(request.paths::add);
        request.check();
        return request;
    }

    private void check() {
        if (Stream.concat(operands.stream(), paths.stream()).anyMatch(OUTSIDE.asPredicate())) {
            throw refusal("A path must be relative, and lie within the working directory.");
        }
        // A graph would hide where one file's patch ends, and following would show a protected file under an older
        // name.
        if ((options.contains("--graph") || options.contains("--follow"))
                && options.stream().anyMatch(option -> option.matches(PATCH))) {
            throw refusal("--graph and --follow cannot go with a patch.");
        }
    }

    static Refusal refusal(String message) {
        return new Problem(
                        "GIT_REFUSED",
                        message,
                        "Use plain options such as --stat, -p, --oneline and -n, then commits, then -- and paths.")
                .refusal();
    }
}
