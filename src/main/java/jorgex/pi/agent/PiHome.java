package jorgex.pi.agent;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One Pi agent directory, seen from one project, and the places in it that matter to us. */
public record PiHome(Path directory, Origin origin, Path project, Environment environment) {
    public static final String VARIABLE = "PI_CODING_AGENT_DIR";

    /** Overrules the {@code sessionDir} setting. */
    public static final String SESSIONS_VARIABLE = "PI_CODING_AGENT_SESSION_DIR";

    /** Why this directory and not another. */
    public enum Origin {
        CHOSEN("chosen by you"),
        VARIABLE("from " + PiHome.VARIABLE),
        DEFAULT("Pi's default");

        private final String description;

        Origin(String description) {
            this.description = description;
        }

        public String description() {
            return description;
        }
    }

    /** Finds the directory that Pi would use, unless the user named one. The project defaults to where we stand. */
    public static PiHome resolve(Environment environment, @Nullable String directory, @Nullable String project) {
        Path usual = environment.home().resolve(".pi").resolve("agent");
        Path projectPath = project == null ? environment.workingDirectory() : environment.locate(project);
        if (directory != null) {
            return new PiHome(environment.locate(directory), Origin.CHOSEN, projectPath, environment);
        }
        String variable = environment.get(VARIABLE);
        return variable.isEmpty()
                ? new PiHome(usual, Origin.DEFAULT, projectPath, environment)
                : new PiHome(environment.locate(variable), Origin.VARIABLE, projectPath, environment);
    }

    public Path settings() {
        return directory.resolve("settings.json");
    }

    public Path models() {
        return directory.resolve("models.json");
    }

    public Path trust() {
        return directory.resolve("trust.json");
    }

    public Path policy() {
        return directory.resolve("extensions/pi-permission-system/config.json");
    }

    public Path themes() {
        return directory.resolve("themes");
    }

    /** Where Web Access looks for its settings. Without the variable, that is not in the agent directory. */
    public Path webSearch() {
        Path usual = environment.home().resolve(".pi/web-search.json");
        if (origin != Origin.DEFAULT && !(origin == Origin.CHOSEN && directory.equals(usual.resolveSibling("agent")))) {
            return directory.resolve("web-search.json");
        }
        String configHome = environment.get("XDG_CONFIG_HOME");
        Path moved =
                configHome.isEmpty() ? usual : environment.locate(configHome).resolve("pi/web-search.json");
        return Files.exists(moved) || !Files.exists(usual) ? moved : usual;
    }

    public Path npmPackage(String name) {
        return directory.resolve("npm/node_modules").resolve(name);
    }

    /** Where {@code install} puts our package. */
    public Path piPackage() {
        return directory.resolve(PackageEntry.PLACED).normalize();
    }

    public Path guard() {
        return directory.resolve("extensions/jorgex-guard.ts");
    }

    /** Whether a file is of our own making throughout, so that its diff would tell a user nothing. */
    public boolean isOurs(Path file) {
        return file.startsWith(records()) || file.startsWith(piPackage()) || file.equals(guard());
    }

    /** Where receipts, history and backups are kept. */
    public Path records() {
        return directory.resolve("jorgex-pi");
    }

    public Path receipt(String subject) {
        return records().resolve(subject + "-lifecycle.v1.json");
    }

    public Path history() {
        return records().resolve("history");
    }

    public Path policyBackups() {
        return records().resolve("permissions-backups");
    }

    /** Pi locks a file by making this directory beside it, also when the file is a link. */
    public static Path lockOf(Path file) {
        return file.resolveSibling(file.getFileName() + ".lock");
    }

    /** The locks that some release of Pi takes on a file. 1.11.0 locks its credentials beside a link's target. */
    public List<Path> locksOn(Path file) {
        return switch (String.valueOf(file.getFileName())) {
            case "settings.json", "trust.json" -> List.of(lockOf(file));
            case "auth.json", "models-store.json" ->
                Files.isSymbolicLink(file) && Files.exists(file)
                        ? List.of(lockOf(file), lockOf(Links.followed(file)))
                        : List.of(lockOf(file));
            default -> List.of();
        };
    }

    /** A shell command that acts on this directory, also when Pi would not choose it by itself. */
    public String commandHere(String command) {
        return origin == Origin.CHOSEN ? VARIABLE + "=" + quoted(directory.toString()) + " " + command : command;
    }

    /** A command of our own that acts on this directory. */
    public String ourCommandHere(String arguments) {
        return Product.NAME + " " + arguments
                + (origin == Origin.CHOSEN ? " --agent-dir " + quoted(directory.toString()) : "");
    }

    /** One word of a shell command. */
    public static String quoted(String word) {
        return "'" + word.replace("'", "'\\''") + "'";
    }

    /** A file's name within the agent directory, the same on every system. */
    public String nameOf(Path file) {
        return file.startsWith(directory)
                ? directory.relativize(file).toString().replace('\\', '/')
                : environment.abbreviate(file);
    }
}
