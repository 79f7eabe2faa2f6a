package jorgex.pi.agent;

import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * What the process was started with.
 *
 * @param accountHome the operating system's answer, which unlike Pi's does not follow HOME
 */
public record Environment(Map<String, String> variables, Path workingDirectory, String accountHome) {
    /** Windows ignores the case of a variable's name, and itself writes {@code Path}. */
    public Environment {
        if (isWindows(workingDirectory)) {
            Map<String, String> anyCase = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
            anyCase.putAll(variables);
            variables = Collections.unmodifiableMap(anyCase);
        }
    }

    public static Environment ofThisProcess() {
        return new Environment(System.getenv(), Path.of("").toAbsolutePath(), System.getProperty("user.home"));
    }

    /** A variable's value, or the empty string. */
    public String get(String name) {
        return variables.getOrDefault(name, "");
    }

    public boolean isWindows() {
        return isWindows(workingDirectory);
    }

    private static boolean isWindows(Path path) {
        return path.getFileSystem().getSeparator().equals("\\");
    }

    public Path path(String text) {
        return workingDirectory.getFileSystem().getPath(text);
    }

    /** The user's home as Pi finds it. */
    public Path home() {
        String first = isWindows() ? "USERPROFILE" : "HOME";
        String second = isWindows() ? "HOME" : "USERPROFILE";
        Path home = path(variables.getOrDefault(first, variables.getOrDefault(second, accountHome)));
        if (!home.isAbsolute()) {
            throw new IllegalStateException(first + " must be an absolute path.");
        }
        return home.normalize();
    }

    /** This program's own directory under an XDG variable, such as {@code XDG_CACHE_HOME} with {@code .cache}. */
    public Path ours(String variable, String usual) {
        Path named = path(get(variable));
        return (named.isAbsolute() ? named : home().resolve(usual)).resolve(Product.NAME);
    }

    /** A path as Pi reads one from the user: {@code ~}, file URLs and relative paths, with links left as they are. */
    public Path locate(String typed) {
        Path path;
        if (typed.equals("~") || typed.startsWith("~/") || (isWindows() && typed.startsWith("~\\"))) {
            path = path(home() + typed.substring(1));
        } else {
            String plain = typed.startsWith("file://") ? pathOfUrl(typed) : typed;
            path = path(isWindows() ? withDriveLetter(plain) : plain);
        }
        return workingDirectory.resolve(path).normalize();
    }

    /** The same for a path that counts from another directory. Empty if the text cannot be a path. */
    public Optional<Path> locateFrom(Path directory, String typed) {
        try {
            return Optional.of(new Environment(variables, directory, accountHome).locate(typed));
        } catch (InvalidPathException | IllegalStateException _) {
            return Optional.empty();
        }
    }

    /** A path for people: under the home directory it starts with {@code ~}. */
    public String abbreviate(Path path) {
        Path home = home();
        return path.startsWith(home) && home.getNameCount() > 0
                ? path("~").resolve(home.relativize(path)).toString()
                : path.toString();
    }

    /** A host is a network share on Windows. Elsewhere Pi refuses one. */
    private String pathOfUrl(String url) {
        try {
            URI parsed = new URI(url.replace(" ", "%20"));
            String host = parsed.getAuthority();
            if (host == null || host.equalsIgnoreCase("localhost")) {
                return parsed.getPath();
            }
            if (isWindows()) {
                return (host.endsWith(":") ? "/" : "//") + host + parsed.getPath();
            }
            throw new IllegalStateException(url + " names a host. A file URL starts with file:///.");
        } catch (URISyntaxException _) {
            throw new IllegalStateException(url + " is not a valid file URL.");
        }
    }

    /** Git Bash, WSL and Cygwin each spell a drive their own way. */
    private static String withDriveLetter(String path) {
        return path.contains("\\") ? path : path.replaceFirst("^/(?:mnt/|cygdrive/)?([a-zA-Z]):?(?:/|$)", "$1:/");
    }
}
