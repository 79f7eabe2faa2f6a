package jorgex.pi.host;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jorgex.pi.agent.DirectoryListing;
import jorgex.pi.agent.Environment;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Versions;
import jorgex.pi.host.Place.Kind;

/** Where installers put Pi. A window that the desktop starts has none of the PATH that a shell's profile builds. */
final class Places {
    private static final Pattern NPM_PREFIX = Pattern.compile("(?m)^\\h*prefix\\h*=\\h*\"?([^\"\\r\\n]*)");

    private final Environment environment;
    private final Map<Path, Place> places = new LinkedHashMap<>();

    private Places(Environment environment) {
        this.environment = environment;
    }

    /**
     * The likeliest first.
     *
     * @param system the root of the file system
     */
    static Stream<Place> usual(PiHome home, Path system) {
        Places places = new Places(home.environment());
        // A search that ends on PATH has no need of the version managers' directories.
        return Stream.<Runnable>of(
                        () -> places.addManaged(home),
                        places::addPath,
                        places::addUsers,
                        () -> places.addSystems(system))
                .flatMap(stage -> {
                    int known = places.places.size();
                    stage.run();
                    return places.places.values().stream().skip(known);
                });
    }

    /** A directory's children, the highest version first. */
    static List<Path> newestIn(Path directory) {
        return DirectoryListing.namesIn(directory).stream()
                .sorted(Collections.reverseOrder(Versions::compare))
                .map(directory::resolve)
                .toList();
    }

    private void addManaged(PiHome home) {
        add(Kind.MANAGED, "$PI_MANAGED_INSTALL_ROOT");
        add(Kind.MANAGED, home.directory().resolve("install"));
        add(Kind.MANAGED, "~/.pi/agent/install");
    }

    private void addPath() {
        String all = environment.get("PATH");
        // On Windows an entry may be in quotes.
        for (String directory : environment.isWindows() ? all.replace("\"", "").split(";", -1) : all.split(":", -1)) {
            expand(directory).forEach(path -> add(Kind.PATH, path));
        }
    }

    private void addUsers() {
        add(Kind.NPM, "$NPM_CONFIG_PREFIX", "$npm_config_prefix", npmPrefix());
        add(Kind.NPM, "~/.npm-global", "~/.local", "$APPDATA/npm");
        addEach(Kind.NVM, "versions/node", "", "$NVM_DIR", "~/.nvm", "~/.config/nvm");
        addEach(Kind.NVM, "", "", "$NVM_HOME", "$APPDATA/nvm");
        addEach(Kind.FNM, "node-versions", "installation", "$FNM_DIR", "~/.fnm");
        addEach(Kind.FNM, "node-versions", "installation", inData("fnm"));
        for (String name : Layouts.PACKAGES) {
            String image = "/tools/image/packages/" + name;
            add(Kind.VOLTA, "$VOLTA_HOME" + image, "~/.volta" + image, "$LOCALAPPDATA/Volta" + image);
        }
        addEach(Kind.MISE, "installs/node", "", "$MISE_DATA_DIR", "~/.local/share/mise");
        addEach(Kind.ASDF, "installs/nodejs", "", "$ASDF_DATA_DIR", "~/.asdf");
        add(Kind.PNPM, "$PNPM_HOME", "~/Library/pnpm", "$LOCALAPPDATA/pnpm", "~/.local/share/pnpm");
        add(Kind.YARN, "~/.config/yarn/global", "$LOCALAPPDATA/Yarn/Data/global");
        add(Kind.BUN, "$BUN_INSTALL/install/global", "~/.bun/install/global");
        add(Kind.NIX, "~/.nix-profile");
        add(Kind.HOMEBREW, "$HOMEBREW_PREFIX");
    }

    private void addSystems(Path system) {
        if (!environment.isWindows()) {
            add(Kind.HOMEBREW, system.resolve("opt/homebrew"));
            add(Kind.HOMEBREW, system.resolve("home/linuxbrew/.linuxbrew"));
            add(Kind.NPM, system.resolve("usr/local"));
            add(Kind.NPM, system.resolve("usr"));
        }
    }

    private static String[] inData(String name) {
        return Stream.of("$XDG_DATA_HOME/", "~/.local/share/", "~/Library/Application Support/", "$APPDATA/")
                .map(data -> data + name)
                .toArray(String[]::new);
    }

    /** What {@code npm config set prefix} wrote. The file may hold tokens, so it stays out of the snapshot. */
    private String npmPrefix() {
        String config = FileState.read(environment.home().resolve(".npmrc")).text();
        Matcher prefix = NPM_PREFIX.matcher(requireNonNullElse(config, ""));
        return prefix.find() ? prefix.group(1).strip().replaceFirst("^\\$\\{(\\w+)}", "\\$$1") : "";
    }

    /** A version manager keeps a prefix for each Node. One that has none is listed as looked in all the same. */
    private void addEach(Kind kind, String versions, String prefix, String... roots) {
        for (Path root : expand(roots)) {
            List<Path> nodes = newestIn(root.resolve(versions));
            nodes.forEach(node -> add(kind, node.resolve(prefix)));
            if (nodes.isEmpty()) {
                add(kind, root.resolve(versions));
            }
        }
    }

    private void add(Kind kind, String... templates) {
        expand(templates).forEach(path -> add(kind, path));
    }

    private void add(Kind kind, Path path) {
        places.putIfAbsent(path, new Place(kind, path));
    }

    /** A template may start with {@code ~} or a variable. It is dropped unless it comes to an absolute path. */
    private List<Path> expand(String... templates) {
        List<Path> paths = new ArrayList<>();
        for (String template : templates) {
            String head = (environment.isWindows() ? template.replace('\\', '/') : template).split("/", 2)[0];
            String value = head.equals("~")
                    ? environment.home().toString()
                    : head.startsWith("$") ? environment.get(head.substring(1)) : head;
            try {
                Path path = environment.path(value + template.substring(head.length()));
                if (path.isAbsolute() && (head.isEmpty() || !value.isEmpty())) {
                    paths.add(path.normalize());
                }
            } catch (InvalidPathException _) {
                // A shell passes over such an entry too.
            }
        }
        return paths;
    }
}
