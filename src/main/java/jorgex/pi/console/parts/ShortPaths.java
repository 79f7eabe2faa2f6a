package jorgex.pi.console.parts;

import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jorgex.pi.agent.Environment;
import jorgex.pi.agent.Problem;

/** Writes the paths in a message as the pages write theirs, from {@code ~}. */
public final class ShortPaths {
    private ShortPaths() {}

    /** A command keeps its whole paths, since a shell does not expand a quoted tilde. */
    public static Problem in(Problem problem, Environment environment) {
        String remedy = problem.remedy();
        return new Problem(
                problem.code(),
                in(problem.message(), environment),
                remedy.startsWith(Marks.COMMAND) ? remedy : in(remedy, environment));
    }

    public static String in(String text, Environment environment) {
        Path home = environment.home();
        String separator = home.getFileSystem().getSeparator();
        return text.replaceAll(
                "(?<=^|[ (])" + Pattern.quote(home + separator), Matcher.quoteReplacement("~" + separator));
    }
}
