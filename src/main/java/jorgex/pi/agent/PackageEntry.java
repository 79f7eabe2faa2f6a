package jorgex.pi.agent;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** One item of a settings file's {@code packages}: a source, alone or with filters. */
public record PackageEntry(int index, String source, JsonNode item) {
    /** The source of the package that {@code install} places. */
    public static final String PLACED = "./packages/" + Product.NAME;

    private static final Pattern EXACT_VERSION =
            Pattern.compile("\\d+\\.\\d+\\.\\d+(?:-[\\p{Alnum}.-]+)?(?:\\+[\\p{Alnum}.-]+)?");

    /** A password may hold a slash. It is then told from a port and a path by the host that follows it. */
    private static final Pattern URL_LOGIN =
            Pattern.compile("(?<=://)(?!git@)(?:[^/]*@|[^/:]*+:(?!\\d+/)[^@]*+@(?=[^/@]+/))");

    /** As in {@code git:me:token@host/path} and {@code npm:name@token@host:path}. The first group stays. */
    private static final Pattern SHORT_LOGIN =
            Pattern.compile("^((?:git:|npm:(?:(?:@[^/]+/)?[^@/:]+@)?)?+)(?!git@|npm:)"
                    + "(?:[^/]+@(?=[^/@]+[:/])|[^/\\\\]*:[^/\\\\]*@)");

    public static List<PackageEntry> in(JsonFile settings) {
        List<PackageEntry> entries = new ArrayList<>();
        JsonNode packages = settings.value().path("packages");
        for (int index = 0; packages.isArray() && index < packages.size(); index++) {
            JsonNode item = packages.get(index);
            String source =
                    item.isString() ? item.stringValue() : item.path("source").stringValue("");
            if (!source.isEmpty()) {
                entries.add(new PackageEntry(index, source, item));
            }
        }
        return entries;
    }

    /** The entries for one npm package, whatever their versions. */
    public static List<PackageEntry> named(String name, JsonFile settings) {
        List<PackageEntry> entries = in(settings);
        entries.removeIf(entry -> !entry.source.equals("npm:" + name) && !entry.source.startsWith("npm:" + name + "@"));
        return entries;
    }

    /** What keeps a settings file's packages from being read. */
    public static @Nullable Flaw flawIn(JsonFile settings) {
        JsonNode packages = settings.value().get("packages");
        return packages == null || packages.isArray()
                ? settings.flaw()
                : settings.misshapen(
                        List.of("packages"),
                        "has a \"packages\" that is not a list",
                        "Write it as \"packages\": [ … ].");
    }

    /** The source without the login and the parameters that an address may hold. */
    public String sourceWithoutLogin() {
        if (source.matches("(?s)[./~].*")) {
            return source;
        }
        String address =
                SHORT_LOGIN.matcher(URL_LOGIN.matcher(source).replaceFirst("")).replaceFirst("$1");
        return address.contains(":") ? address.replaceFirst("\\?.*|#[^#=]*=.*", "") : address;
    }

    /** What follows the name and its {@code @}; null for a bare name. */
    public @Nullable String version() {
        int at = source.indexOf('@', "npm:@".length());
        return at < 0 ? null : source.substring(at + 1);
    }

    /** Whether the source ends in a package's name, be it from npm, Git or a path. */
    public boolean isOf(String name) {
        int start = source.lastIndexOf(name);
        String rest = start < 0 ? "" : source.substring(start + name.length());
        boolean startsASegment = start == 0 || (start > 0 && ":/\\".indexOf(source.charAt(start - 1)) >= 0);
        return startsASegment
                && (rest.isEmpty()
                        || rest.equals("/")
                        || rest.startsWith("@")
                        || rest.startsWith("#")
                        || rest.startsWith(".git"));
    }

    /** Pi's own commands write the path without its dot. */
    public boolean isPlaced() {
        String path = source.startsWith("./") ? source : "./".concat(source);
        return path.equals(PLACED) || path.equals(PLACED + "/");
    }

    public boolean isPinned() {
        String version = version();
        return version != null && EXACT_VERSION.matcher(version).matches();
    }

    /** Whether the entry's filter may turn off a resource of a kind, such as "themes". */
    public boolean withholds(String kind) {
        JsonNode filter = item.path(kind);
        return filter.isArray()
                && (filter.isEmpty()
                        || filter.valueStream()
                                .anyMatch(glob -> glob.stringValue("").matches("[!-].*")));
    }

    public boolean withholdsAll(String kind) {
        return item.path(kind).isArray() && item.path(kind).isEmpty();
    }

    public List<String> path() {
        return List.of("packages", Integer.toString(index));
    }
}
