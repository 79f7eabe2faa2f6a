package jorgex.pi.agent.loading;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jorgex.pi.agent.PackageEntry;
import org.jspecify.annotations.Nullable;

/**
 * Where an entry of {@code packages} lies on disk.
 *
 * @param identity the same for every version of a package, and free of the credentials that a URL may hold
 * @param pin the exact version that an npm entry asks for; otherwise empty
 */
public record PackageSource(Kind kind, String identity, Path root, String pin) {
    public enum Kind {
        NPM,
        GIT,
        LOCAL
    }

    private static final Pattern URL = Pattern.compile("(?i)(?:https?|ssh|git)://(?:[^/]*@)?([^/:]+)(?::\\d+)?/(.+)");
    private static final Pattern SHORT = Pattern.compile("(?:git@)?([^/:]+)[:/](.+)");
    private static final Map<String, String> HOSTS =
            Map.of("github", "github.com", "gitlab", "gitlab.com", "bitbucket", "bitbucket.org");

    /** Nothing, if the source cannot name a directory. */
    static Stream<PackageSource> of(PackageEntry entry, Scope scope) {
        // Without a colon it is a path, in which an @ is part of a name.
        String source = entry.source().contains(":") ? entry.sourceWithoutLogin() : entry.source();
        if (source.startsWith("npm:")) {
            String name = source.substring("npm:".length()).strip().replaceFirst("(?<=.)@.*", "");
            String pin = entry.isPinned() ? String.valueOf(entry.version()) : "";
            return scope.locate("npm/node_modules/" + name)
                    .map(root -> new PackageSource(Kind.NPM, "npm:" + name, root, pin));
        }
        String repository = repository(source.strip());
        return repository.isEmpty()
                ? scope.locate(source).map(root -> new PackageSource(Kind.LOCAL, root.toString(), root, ""))
                : scope.locate("git/" + repository)
                        .map(root -> new PackageSource(Kind.GIT, "git:" + repository, root, ""));
    }

    /** Pi looks in npm's global directory for a package of the user's that is not in its own. */
    PackageSource orIn(@Nullable Path globalModules) {
        if (kind != Kind.NPM || globalModules == null || Files.exists(root) || identity.contains("..")) {
            return this;
        }
        Path global = globalModules.resolve(identity.substring("npm:".length()));
        return Files.isDirectory(global) ? new PackageSource(kind, identity, global, pin) : this;
    }

    /** Host and path, or nothing. Pi takes the short forms for local paths unless they follow {@code git:}. */
    private static String repository(String source) {
        boolean marked = source.startsWith("git:") && !source.startsWith("git://");
        String address = marked ? source.substring("git:".length()).strip().replaceFirst("^[^/@]+@", "git@") : source;
        Matcher parts = URL.matcher(address);
        if (!parts.matches() && !(marked && parts.usePattern(SHORT).matches())) {
            return "";
        }
        String first = parts.group(1);
        String path = parts.group(2).replaceFirst("[@#].*", "").replaceFirst("(?:\\.git)?/*$", "");
        if (List.of(path.split("/")).contains("..")) {
            return "";
        }
        if (!path.contains("/")) {
            return first.contains(".") ? "" : "github.com/" + first + "/" + path;
        }
        String host = HOSTS.getOrDefault(first, first.toLowerCase(Locale.ROOT));
        return host + "/" + (host.equals("github.com") ? path.replaceFirst("^([^/]+/[^/]+)/tree/.*", "$1") : path);
    }
}
