package jorgex.pi.host.trial;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jorgex.pi.agent.Environment;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.Links;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Problem;
import jorgex.pi.agent.Sha256;
import jorgex.pi.agent.Tree;
import jorgex.pi.agent.loading.Scope;
import jorgex.pi.change.Sweep;
import jorgex.pi.json.Dialect;
import jorgex.pi.json.Json;
import tools.jackson.databind.JsonNode;

/** A private copy of the configuration with a project of its own, in the user's data directory. */
public record Trial(Path root, JsonNode manifest) {
    static final String MANIFEST = "trial.json";
    static final Pattern NAME = Pattern.compile("[\\p{L}\\d][\\p{L}\\d_-]{0,47}");

    public static Path directoryIn(Environment environment) {
        return Links.followed(environment.ours("XDG_DATA_HOME", ".local/share").resolve("trials"));
    }

    public static List<Trial> allIn(Environment environment) {
        return manifestsIn(environment).flatMap(Trial::describedBy).toList();
    }

    /** Why what may be a trial is not among {@link #allIn}. */
    public static List<String> unreadableIn(Environment environment) {
        return manifestsIn(environment)
                .flatMap(manifest -> Stream.ofNullable(manifest.denial()))
                .map(flaw -> flaw.inConfig().inOneLine())
                .toList();
    }

    /** Only a real directory with our manifest in it is a trial. */
    private static Stream<FileState> manifestsIn(Environment environment) {
        Tree.requireOpen(directoryIn(environment));
        return Tree.childrenOf(directoryIn(environment)).stream()
                .filter(root -> Files.isDirectory(root, NOFOLLOW_LINKS))
                .map(root -> FileState.read(root.resolve(MANIFEST)));
    }

    private static Stream<Trial> describedBy(FileState manifest) {
        JsonNode json = JsonFile.parse(manifest, Dialect.STRICT).value();
        return json.path("schemaVersion").intValue(0) == 1
                ? Stream.of(new Trial(manifest.path().resolveSibling(""), json))
                : Stream.empty();
    }

    public static Trial named(String name, Environment environment) {
        return manifestsIn(environment)
                .filter(manifest -> String.valueOf(
                                manifest.path().resolveSibling("").getFileName())
                        .equals(name))
                .flatMap(manifest -> describedBy(manifest.requireReadable()))
                .findAny()
                .orElseThrow(() -> new Problem(
                                "NO_SUCH_TRIAL",
                                "There is no trial named " + name + ".",
                                "See them with: jorgex-pi trial list")
                        .refusal());
    }

    public String name() {
        return String.valueOf(root.getFileName());
    }

    public Path start() {
        return root.resolve("start");
    }

    public PiHome home(Environment environment) {
        return new PiHome(root.resolve("agent"), PiHome.Origin.CHOSEN, root.resolve("project"), environment);
    }

    /** The agent directory that it was copied from. */
    public String origin() {
        return manifest.path("origin").stringValue("");
    }

    public boolean hasCredentials() {
        return manifest.path("credentials").booleanValue(false);
    }

    public List<String> notes() {
        return Scope.strings(manifest.path("notes"));
    }

    public Instant lastUsed() {
        return Tree.leavesOf(root).stream()
                .map(Tree.Leaf::modified)
                .max(Comparator.naturalOrder())
                .orElse(Instant.EPOCH);
    }

    /** Whether it holds, or may hold out of our sight, what making it again would not bring back. */
    public boolean holdsWork() {
        List<Tree.Leaf> leaves = contentsOf(root);
        // Counting first spares hashing a project that has grown large.
        return leaves.size() != manifest.at("/made/files").intValue(-1)
                || !fingerprintOf(root, leaves)
                        .equals(manifest.at("/made/sha256").stringValue(""));
    }

    /** What a new trial holds, for its manifest. */
    static JsonNode inventoryOf(Path root) {
        List<Tree.Leaf> leaves = contentsOf(root);
        return Json.object().put("files", leaves.size()).put("sha256", fingerprintOf(root, leaves));
    }

    private static List<Tree.Leaf> contentsOf(Path root) {
        return Tree.leavesOf(root).stream()
                .filter(leaf -> !leaf.path().equals(root.resolve(MANIFEST)))
                .toList();
    }

    private static String fingerprintOf(Path root, List<Tree.Leaf> leaves) {
        return Sha256.of(leaves.stream()
                .map(leaf -> root.relativize(leaf.path()) + "\0" + (leaf.isRegular() ? Sha256.ofFile(leaf.path()) : ""))
                .sorted()
                .collect(Collectors.joining("\0")));
    }

    public Sweep.Removal removal(String kind) {
        return new Sweep.Removal(kind, root, Tree.bytesIn(root));
    }

    /** The plan that deletes it, with whatever was made in its project. */
    public Sweep deletion() {
        return new Sweep(
                List.of(removal("The trial " + name()
                        + (holdsWork() ? ", with its transcripts and all that you changed in it" : ""))),
                List.of(),
                Optional.empty());
    }
}
