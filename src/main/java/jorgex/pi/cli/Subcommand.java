package jorgex.pi.cli;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import jorgex.pi.agent.Environment;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Problem;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** A command with the options that all of them take. */
abstract class Subcommand {
    @Option(
            names = "--agent-dir",
            paramLabel = "DIR",
            converter = NotEmpty.class,
            description = "Pi's agent directory. Default: PI_CODING_AGENT_DIR, or ~/.pi/agent.")
    List<String> agentDirectories = new ArrayList<>();

    @Option(
            names = "--project",
            paramLabel = "DIR",
            converter = NotEmpty.class,
            description = "The project whose settings count too. Default: the working directory.")
    @Nullable
    String project;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    PiHome homeIn(Environment environment) {
        return PiHome.resolve(environment, agentDirectories.isEmpty() ? null : agentDirectories.getFirst(), project);
    }

    boolean takesManyHomes() {
        return false;
    }

    final void requireNamedProject(Context context) {
        if (project != null && !Files.isDirectory(context.home().project())) {
            String message = "The project " + context.home().project() + " is not a directory.";
            throw new Problem("INVALID_PATH", message, "Check the spelling of --project.").refusal();
        }
    }

    /** Returns the exit code. */
    abstract int run(Context context);

    /** An unset shell variable must not turn the working directory into an agent directory. */
    static final class NotEmpty implements ITypeConverter<String> {
        @Override
        public String convert(String value) {
            if (value.isEmpty()) {
                throw new TypeConversionException("it is empty");
            }
            return value;
        }
    }
}
